const MODULUS = 2_147_483_647;

/** Park and Miller's generator, as on Python's side: whole numbers below `bound`. */
export function parkMiller(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % MODULUS;
    return state % bound;
  };
}

let next = parkMiller(1);
const random = () => next(MODULUS) / MODULUS;

/** Makes `Math.random` give the same numbers for the same seed. */
export function seedMathRandom(seed: number): void {
  // The generator is linear, so neighbouring seeds are scrambled first.
  const scrambled = Math.imul(seed + 1, 0x9e3779b1);
  const mixed = Math.imul(scrambled ^ (scrambled >>> 15), 0x85ebca6b) >>> 0;
  next = parkMiller(1 + (mixed % (MODULUS - 1)));
  Math.random = random;
}
