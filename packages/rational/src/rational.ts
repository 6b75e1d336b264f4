import { requireInteger, ValueError } from "@lab/text";
import { bigGcd, gcd } from "./gcd.ts";
import { isSafe } from "./integers.ts";
import { nearestDouble } from "./nearest-double.ts";

type Integer = number | bigint;

/** Tells the constructor that there is nothing left to reduce. It never leaves this file. */
const REDUCED = Symbol("reduced");

/**
 * An exact fraction of any size: immutable, in lowest terms, with a positive denominator.
 *
 * Its two parts are doubles while both are safe integers, and bigints otherwise. An operation tries
 * doubles first, and turns to bigints if any value on the way might have been rounded.
 */
export class Rational {
  // Not `#private`: a debugger and a deep comparison should see the value.
  private readonly top: Integer;
  private readonly bottom: Integer;

  constructor(numerator: Integer, denominator: Integer = 1, form?: typeof REDUCED) {
    if (form === REDUCED) {
      this.top = numerator;
      this.bottom = denominator;
      return;
    }
    const top = Number(numerator);
    const bottom = Number(denominator);
    if (isSmall(numerator, top) && isSmall(denominator, bottom) && bottom !== 0) {
      const common = gcd(top, bottom) * Math.sign(bottom);
      this.top = top === 0 ? 0 : top / common;
      this.bottom = bottom / common;
    } else {
      const value = reduce(toBigInt("numerator", numerator), toBigInt("denominator", denominator));
      this.top = value.top;
      this.bottom = value.bottom;
    }
  }

  /** Carries the sign. */
  get numerator(): bigint {
    return BigInt(this.top);
  }

  /** Always positive. */
  get denominator(): bigint {
    return BigInt(this.bottom);
  }

  /** -1, 0 or 1. */
  get sign(): number {
    return Math.sign(Number(this.top));
  }

  /** Whether the denominator is 1. */
  get isWhole(): boolean {
    return this.bottom === 1 || this.bottom === 1n;
  }

  /** a/b + c/d. Only a factor that `b` and `d` share can cancel, so no long gcd is needed. */
  add(other: Rational): Rational {
    const { top: a, bottom: b } = this;
    const { top: c, bottom: d } = other;
    if (isDouble(a) && isDouble(b) && isDouble(c) && isDouble(d)) {
      if (isExact(Math.abs(a) * d + Math.abs(c) * b) && isExact(b * d)) {
        const shared = gcd(b, d);
        const top = a * d + c * b;
        if (shared === 1) return new Rational(top, b * d, REDUCED);
        const common = shared * gcd(top / shared, shared);
        return new Rational(top / common, (b * d) / common, REDUCED);
      }
    }
    return bigSum(BigInt(a), BigInt(b), BigInt(c), BigInt(d));
  }

  subtract(other: Rational): Rational {
    return this.add(other.negate());
  }

  /** a/b × c/d. */
  multiply(other: Rational): Rational {
    const { top: a, bottom: b } = this;
    const { top: c, bottom: d } = other;
    if (isDouble(a) && isDouble(b) && isDouble(c) && isDouble(d)) {
      if (isExact(a * c) && isExact(b * d)) return new Rational(a * c, b * d);
    }
    return bigProduct(BigInt(a), BigInt(b), BigInt(c), BigInt(d));
  }

  /** Throws a `ValueError` if `other` is zero. */
  divide(other: Rational): Rational {
    return this.multiply(other.reciprocal());
  }

  negate(): Rational {
    return this.top === 0 ? this : new Rational(-this.top, this.bottom, REDUCED);
  }

  /** One over this number. Throws a `ValueError` for zero. */
  reciprocal(): Rational {
    const { top, bottom } = this;
    if (top === 0) throw new ValueError({ ru: "деление на ноль", en: "division by zero" });
    return top > 0 ? new Rational(bottom, top, REDUCED) : new Rational(-bottom, -top, REDUCED);
  }

  abs(): Rational {
    return this.top < 0 ? this.negate() : this;
  }

  /** Raises to a whole power, which may be negative. 0^0 is 1. */
  pow(exponent: Integer): Rational {
    const times = toBigInt("exponent", exponent);
    if (times < 0n) return this.reciprocal().pow(-times);
    return fromReduced(this.numerator ** times, this.denominator ** times);
  }

  /** The greatest whole number that is no more than this one. */
  floor(): Rational {
    const truncated = this.numerator / this.denominator;
    return fromReduced(this.top < 0 && !this.isWhole ? truncated - 1n : truncated, 1n);
  }

  /** The least whole number that is no less than this one. */
  ceil(): Rational {
    return this.negate().floor().negate();
  }

  /** The nearest whole number. A half goes away from zero, as at school. */
  round(): Rational {
    const rounded = this.abs().add(new Rational(1, 2)).floor();
    return this.top < 0 ? rounded.negate() : rounded;
  }

  /** A number has only one form, so it is enough to compare the parts. */
  equals(other: Rational): boolean {
    return this.top === other.top && this.bottom === other.bottom;
  }

  /** -1, 0 or 1, as this number is less than, equal to or more than the other. */
  compareTo(other: Rational): number {
    const lead = this.numerator * other.denominator - other.numerator * this.denominator;
    return Math.sign(Number(lead));
  }

  /** The nearest double, even where the parts themselves are too large for one. */
  toNumber(): number {
    const { top, bottom } = this;
    if (isDouble(top) && isDouble(bottom)) return top / bottom;
    return nearestDouble(this.numerator, this.denominator);
  }

  /** `-1/4`, or `3` for a whole number. */
  toString(): string {
    return this.isWhole ? `${this.top}` : `${this.top}/${this.bottom}`;
  }

  /** JSON has no exact fractions, so it gets the string. */
  toJSON(): string {
    return this.toString();
  }
}

function isDouble(value: Integer): value is number {
  return typeof value === "number";
}

/** A sum or product of safe integers was not rounded if it is itself in the safe range. */
function isExact(result: number): boolean {
  return Math.abs(result) <= Number.MAX_SAFE_INTEGER;
}

function isSmall(given: Integer, asDouble: number): boolean {
  return Number.isSafeInteger(typeof given === "bigint" ? asDouble : given);
}

function toBigInt(field: string, value: Integer): bigint {
  if (typeof value === "bigint") return value;
  if (Number.isInteger(value) && !isExact(value)) {
    throw new ValueError({
      ru: `${field}: от 2^53 тип number теряет цифры, передайте bigint`,
      en: `${field} must be a bigint from 2^53 on, where a number loses digits`,
    });
  }
  return BigInt(requireInteger(field, value));
}

function fromReduced(top: bigint, bottom: bigint): Rational {
  return isSafe(top) && isSafe(bottom)
    ? new Rational(Number(top), Number(bottom), REDUCED)
    : new Rational(top, bottom, REDUCED);
}

function reduce(top: bigint, bottom: bigint): Rational {
  if (bottom === 0n) {
    throw new ValueError({
      ru: "деление на ноль: знаменатель (denominator) равен нулю",
      en: "division by zero: the denominator is zero",
    });
  }
  const common = bottom < 0n ? -bigGcd(top, bottom) : bigGcd(top, bottom);
  return fromReduced(top / common, bottom / common);
}

function bigSum(a: bigint, b: bigint, c: bigint, d: bigint): Rational {
  const shared = bigGcd(b, d);
  if (shared === 1n) return fromReduced(a * d + c * b, b * d);
  const onlyB = b / shared;
  const top = a * (d / shared) + c * onlyB;
  const common = bigGcd(top, shared);
  return fromReduced(top / common, onlyB * (d / common));
}

/** Cancels crosswise first, while the numbers are short. */
function bigProduct(a: bigint, b: bigint, c: bigint, d: bigint): Rational {
  const [ad, cb] = [bigGcd(a, d), bigGcd(c, b)];
  return fromReduced((a / ad) * (c / cb), (b / cb) * (d / ad));
}
