import { bitLength, magnitude } from "./bigints.ts";
import type { Integer } from "./integer.ts";

const SIGNIFICAND_BITS = 53;

/** The least positive double is 2^-1074. */
const MIN_EXPONENT = -1074;

/** The double nearest to `top / bottom`, with ties to even. */
export function nearestDouble(top: Integer, bottom: Integer): number {
  if (typeof top === "number" && typeof bottom === "number") return top / bottom;
  return Math.sign(Number(top)) * divideLong(magnitude(BigInt(top)), BigInt(bottom));
}

/** It rounds once, in integers. */
function divideLong(top: bigint, bottom: bigint): number {
  const estimate = Math.max(bitLength(top) - bitLength(bottom) - SIGNIFICAND_BITS, MIN_EXPONENT);
  const dividend = top << BigInt(Math.max(-estimate, 0));
  const scaled = bottom << BigInt(Math.max(estimate, 0));
  // Lengths tell the size of a quotient only to within one bit.
  const extra = dividend >= scaled << BigInt(SIGNIFICAND_BITS) ? 1 : 0;
  const divisor = scaled << BigInt(extra);

  const quotient = dividend / divisor;
  const twiceRest = 2n * (dividend % divisor);
  const roundsUp = twiceRest > divisor || (twiceRest === divisor && quotient % 2n === 1n);
  return Number(roundsUp ? quotient + 1n : quotient) * 2 ** (estimate + extra);
}
