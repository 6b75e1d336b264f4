import { fromOf, isIrreversible, moverOf, toOf } from "./codes.ts";
import type { Position } from "./position.ts";
import { countEnPassant } from "./targets.ts";

/** A position cannot recur further back than this before the 75-move rule ends the game. */
const MEMORY = 150;

const BUCKETS = 512;

/** A fixed random number below 2^47 for each piece on each square: their sums stay exact. */
const WEIGHTS = ((): Float64Array => {
  let state = 1;
  const next = () => {
    state = (state * 48_271) % 0x7fffffff;
    return state;
  };
  return Float64Array.from({ length: 16 * 64 }, () => next() * 2 ** 16 + (next() & 0xffff));
})();

/** Counts how often the current position has stood, by a sum of weights that each move adjusts. */
export class Repetitions {
  /** One key for each position since the last move that cannot be reversed. */
  readonly #keys: number[] = [];
  #length = 0;
  #sum = 0;
  #castling = 0;
  /** How many of the game's keys share their low bits: few, for a position that is new. */
  readonly #alike = new Uint8ClampedArray(BUCKETS);

  constructor(position: Position) {
    this.#add(position, true);
  }

  /** Call it after `move` is made. */
  record(position: Position, move: number): void {
    const row = moverOf(move) << 6;
    this.#sum += (WEIGHTS[row | toOf(move)] ?? 0) - (WEIGHTS[row | fromOf(move)] ?? 0);
    this.#add(position, isIrreversible(move) || position.castling !== this.#castling);
  }

  /** The same as `count >= times`, but mostly without counting. */
  reaches(times: number): boolean {
    return (this.#alike[this.#sum & (BUCKETS - 1)] ?? 0) >= times && this.count >= times;
  }

  get count(): number {
    const oldest = Math.max(0, this.#length - 1 - MEMORY);
    let count = 1;
    for (let index = this.#length - 5; index >= oldest; index -= 2) {
      if (this.#keys[index] === this.#sum) count += 1;
    }
    return count;
  }

  #add(position: Position, isFirst: boolean): void {
    const bucket = this.#sum & (BUCKETS - 1);
    this.#alike[bucket] = (this.#alike[bucket] ?? 0) + 1;
    this.#castling = position.castling;
    if (isFirst) this.#length = 0;
    // Where en passant is legal, the same pieces later are another position: NaN equals nothing.
    this.#keys[this.#length++] = countEnPassant(position) > 0 ? Number.NaN : this.#sum;
  }
}
