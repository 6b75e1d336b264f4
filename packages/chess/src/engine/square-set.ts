// A set of squares is two 32-bit integers: `lo` for ranks 1 to 4, and `hi` for ranks 5 to 8.

/** The lower half of the set of one square. */
export const loBit = (square: number): number => ((square - 32) >>> 31) << square;

/** The upper half of the set of one square. */
export const hiBit = (square: number): number => ((square >> 5) & 1) << square;

/** The index of the highest bit that is set. */
export const topBit = (bits: number): number => 31 - Math.clz32(bits);

/** How many bits are set. */
export function popcount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A set that is filled again and again, so that the search allocates nothing. */
export class SquareSet {
  lo = 0;
  hi = 0;

  get size(): number {
    return popcount(this.lo) + popcount(this.hi);
  }

  get isEmpty(): boolean {
    return (this.lo | this.hi) === 0;
  }

  set(lo: number, hi: number): this {
    this.lo = lo;
    this.hi = hi;
    return this;
  }

  has(square: number): boolean {
    return ((this.lo & loBit(square)) | (this.hi & hiBit(square))) !== 0;
  }

  toggle(square: number): void {
    this.lo ^= loBit(square);
    this.hi ^= hiBit(square);
  }

  /** Removes the highest square, and returns it. */
  pop(): number {
    const square = this.hi !== 0 ? 32 + topBit(this.hi) : topBit(this.lo);
    this.toggle(square);
    return square;
  }

  /** The square that has `index` lower ones in the set. */
  at(index: number): number {
    const below = popcount(this.lo);
    let bits = index < below ? this.lo : this.hi;
    for (let skip = index < below ? index : index - below; skip > 0; skip--) bits &= bits - 1;
    return (index < below ? 0 : 32) + topBit(bits ^ (bits & (bits - 1)));
  }
}
