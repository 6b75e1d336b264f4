import type { Emscripten } from "./emscripten.ts";

const SLACK_BYTES = 2 ** 21;

/** A copy of the interpreter's memory. Writing it back undoes whatever Python code has done. */
export class Heap {
  /** The memory's size when the copy was taken. */
  readonly size: number;
  readonly #wasm: Emscripten;
  readonly #stackPointer: number;
  readonly #used: number;
  // Between calls the C stack holds nothing, and it is megabytes long.
  readonly #belowStack: Uint8Array;
  readonly #aboveStack: Uint8Array;

  constructor(wasm: Emscripten) {
    this.#wasm = wasm;
    this.size = wasm.HEAPU8.length;
    this.#stackPointer = wasm._emscripten_stack_get_current();
    this.#used = wasm._sbrk(0);
    this.#belowStack = wasm.HEAPU8.slice(0, wasm._emscripten_stack_get_end());
    this.#aboveStack = wasm.HEAPU8.slice(this.#stackPointer, this.#used);
  }

  /** Whether so much has been allocated since the copy that it would count against the next task. */
  get hasGrown(): boolean {
    return this.#wasm._sbrk(0) > this.#used + SLACK_BYTES;
  }

  restore(): void {
    const { HEAPU8 } = this.#wasm;
    this.#wasm.__emscripten_stack_restore(this.#stackPointer);
    HEAPU8.fill(0, this.#used, this.#wasm._sbrk(0));
    HEAPU8.set(this.#belowStack);
    HEAPU8.set(this.#aboveStack, this.#stackPointer);
  }
}
