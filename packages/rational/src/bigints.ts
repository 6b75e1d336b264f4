const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const MIN_SAFE = -MAX_SAFE;

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** Whether a double holds this integer and its neighbours exactly. */
export function isSafe(value: bigint): boolean {
  return value <= MAX_SAFE && value >= MIN_SAFE;
}

/** The number of binary digits, without the sign. */
export function bitLength(value: bigint): number {
  const hex = magnitude(value).toString(16);
  return (hex.length - 1) * 4 + 32 - Math.clz32(Number.parseInt(hex.charAt(0), 16));
}
