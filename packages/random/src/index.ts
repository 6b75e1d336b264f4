import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Like `Math.random`, but the same 32-bit `seed` gives the same numbers on every machine. */
export function seededRandom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with nearly the same numbers; a jump leaves those behind.
  generator.jump();
  return () => (generator.next() >>> 0) / 2 ** 32;
}
