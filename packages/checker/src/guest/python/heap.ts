import type { Emscripten } from "./emscripten.ts";

/** A copy of the interpreter's memory. Writing it back undoes whatever Python code has done. */
export class Heap {
  /** The memory's size when the copy was taken. */
  readonly size: number;
  readonly #wasm: Emscripten;
  readonly #stackPointer: number;
  readonly #used: number;
  readonly #regions: readonly (readonly [number, Uint8Array])[];

  constructor(wasm: Emscripten) {
    this.#wasm = wasm;
    this.size = wasm.HEAPU8.length;
    this.#stackPointer = wasm._emscripten_stack_get_current();
    this.#used = wasm._sbrk(0);
    // Between calls the C stack holds nothing, and it is megabytes long.
    this.#regions = [
      [0, wasm.HEAPU8.slice(0, wasm._emscripten_stack_get_end())],
      [this.#stackPointer, wasm.HEAPU8.slice(this.#stackPointer, this.#used)],
    ];
  }

  restore(): void {
    const wasm = this.#wasm;
    wasm.__emscripten_stack_restore(this.#stackPointer);
    wasm.HEAPU8.fill(0, this.#used, wasm._sbrk(0));
    for (const [start, bytes] of this.#regions) wasm.HEAPU8.set(bytes, start);
  }
}
