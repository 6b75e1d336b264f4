const MAX_INT32 = 2 ** 31 - 1;
const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** So many bits stay exact in a double through every step of Lehmer's method. */
const LEADING_BITS = 50;

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** Whether a double holds this integer and its neighbours exactly. */
export function isSafe(value: bigint): boolean {
  return value <= MAX_SAFE && value >= -MAX_SAFE;
}

/** The number of binary digits, without the sign. */
export function bitLength(value: bigint): number {
  const hex = magnitude(value).toString(16);
  return (hex.length - 1) * 4 + 32 - Math.clz32(Number.parseInt(hex.charAt(0), 16));
}

/** Euclid's greatest common divisor of two safe integers. */
export function gcd(first: number, second: number): number {
  let a = Math.abs(first);
  let b = Math.abs(second);
  while (a > MAX_INT32 || b > MAX_INT32) {
    if (b === 0) return a;
    [a, b] = [b, a % b];
  }
  return gcd32(a | 0, b | 0);
}

/** A loop of its own, so that it is compiled to integer division, which is several times faster. */
function gcd32(a: number, b: number): number {
  while (b !== 0) {
    const rest = (a % b) | 0;
    a = b;
    b = rest;
  }
  return a;
}

/** The greatest common divisor of integers of any size. */
export function bigGcd(first: bigint, second: bigint): bigint {
  let [a, b] = [magnitude(first), magnitude(second)];
  while (b > MAX_SAFE) [a, b] = lehmer(b, a % b);
  if (b === 0n) return a;
  return b === 1n ? b : BigInt(gcd(Number(b), Number(a % b)));
}

/**
 * Lehmer's method (Knuth, algorithm 4.5.2L), for `a > b`. The leading bits decide a run of Euclid's
 * steps, which is then made on the long numbers at once. Stops where a true division is needed.
 */
function lehmer(a: bigint, b: bigint): [bigint, bigint] {
  let shift = bitLength(a) - LEADING_BITS;
  while (b > MAX_SAFE) {
    let [x, y] = [Number(a >> BigInt(shift)), Number(b >> BigInt(shift))];
    let [p, q, r, s] = [1, 0, 0, 1];
    while (y + r !== 0 && y + s !== 0) {
      const quotient = Math.floor((x + p) / (y + r));
      if (quotient !== Math.floor((x + q) / (y + s))) break;
      [p, q, r, s] = [r, s, p - quotient * r, q - quotient * s];
      [x, y] = [y, x - quotient * y];
    }
    if (q === 0) break;
    [a, b] = [BigInt(p) * a + BigInt(q) * b, BigInt(r) * a + BigInt(s) * b];
    shift += bitLength(a >> BigInt(shift)) - LEADING_BITS;
  }
  return [a, b];
}
