import type { Emscripten } from "./emscripten.ts";

const PIECE_BYTES = 65_536;
const SLACK_BYTES = 2 ** 21;

/** A copy of the interpreter's memory. Writing it back undoes whatever Python code has done. */
export class Heap {
  /** The memory's size when the copy was taken. */
  readonly size: number;
  readonly #wasm: Emscripten;
  readonly #stackPointer: number;
  readonly #used: number;
  /** A third of the pieces are all zeros, which are quicker to fill than to copy. */
  readonly #pieces: { start: number; end: number; bytes: Uint8Array | undefined }[] = [];

  constructor(wasm: Emscripten) {
    this.#wasm = wasm;
    this.size = wasm.HEAPU8.length;
    this.#stackPointer = wasm._emscripten_stack_get_current();
    this.#used = wasm._sbrk(0);
    // Between calls the C stack holds nothing, and it is megabytes long.
    this.#copy(0, wasm._emscripten_stack_get_end());
    this.#copy(this.#stackPointer, this.#used);
  }

  /** Whether so much has been allocated since the copy that it would count against the next task. */
  get hasGrown(): boolean {
    return this.#wasm._sbrk(0) > this.#used + SLACK_BYTES;
  }

  restore(): void {
    const { HEAPU8 } = this.#wasm;
    this.#wasm.__emscripten_stack_restore(this.#stackPointer);
    HEAPU8.fill(0, this.#used, this.#wasm._sbrk(0));
    for (const { start, end, bytes } of this.#pieces) {
      if (bytes) HEAPU8.set(bytes, start);
      else HEAPU8.fill(0, start, end);
    }
  }

  #copy(from: number, to: number): void {
    const { HEAPU8, HEAPU32 } = this.#wasm;
    for (let start = from; start < to; start += PIECE_BYTES) {
      const end = Math.min(start + PIECE_BYTES, to);
      let word = start / 4;
      while (word < end / 4 && HEAPU32[word] === 0) word += 1;
      this.#pieces.push({
        start,
        end,
        bytes: word < end / 4 ? HEAPU8.slice(start, end) : undefined,
      });
    }
  }
}
