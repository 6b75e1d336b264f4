import { ValueError } from "@lab/text";
import { bitLength } from "./bigints.ts";
import type { Rational } from "./rational.ts";

/** What text may ask for. `Rational` itself has no limits. */
export const LIMITS = {
  /** Parentheses and powers inside one another. */
  nesting: 256,
  /** The size of `n` in `2^n` and `1en`. */
  exponent: 100_000,
  /** In a numerator or a denominator, at any step. */
  digits: 200_000,
  /** Steps on numbers of the greatest length. One half as long counts as a quarter. */
  longSteps: 50,
} as const;

/** A lower bound, off by at most one, for the decimal digits in the longer part of `value^power`. */
export function digitsOf(value: Rational, power = 1): number {
  return Math.floor(power * Math.max(log10(value.numerator), log10(value.denominator))) + 1;
}

function log10(value: bigint): number {
  const near = Math.abs(Number(value));
  return Number.isFinite(near) ? Math.log10(near) : (bitLength(value) - 1) * Math.log10(2);
}

export function requireDigits(digits: number): void {
  if (digits <= LIMITS.digits) return;
  throw new ValueError({
    ru: `число слишком длинное: предел — ${LIMITS.digits} цифр`,
    en: `the number is too long: the limit is ${LIMITS.digits} digits`,
  });
}

export function requireExponent(exponent: number): number {
  if (Math.abs(exponent) <= LIMITS.exponent) return exponent;
  throw new ValueError({
    ru: `показатель степени слишком велик: предел — ${LIMITS.exponent}`,
    en: `the exponent is too large: the limit is ${LIMITS.exponent}`,
  });
}

export function requireNesting(depth: number): void {
  if (depth <= LIMITS.nesting) return;
  throw new ValueError({
    ru: `слишком глубокая вложенность: предел — ${LIMITS.nesting} уровней`,
    en: `the nesting is too deep: the limit is ${LIMITS.nesting} levels`,
  });
}

/** Counts the work of one calculation, in which a long number weighs as the square of its length. */
export class Budget {
  #longSteps = 0;

  /** Returns the result of a step, unless it or the work so far is past the limits. */
  spend(result: Rational): Rational {
    const digits = digitsOf(result);
    requireDigits(digits);
    this.#longSteps += (digits / LIMITS.digits) ** 2;
    if (this.#longSteps <= LIMITS.longSteps) return result;
    throw new ValueError({
      ru: `слишком много действий с длинными числами: предел — ${LIMITS.longSteps} с числами из ${LIMITS.digits} цифр`,
      en: `too many steps on long numbers: the limit is ${LIMITS.longSteps} on numbers of ${LIMITS.digits} digits`,
    });
  }
}
