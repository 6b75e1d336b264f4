import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRational, Rational, toDecimal, toMixed } from "./index.ts";

const near = (edge) => fc.bigInt(-3n, 3n).map((step) => edge + step);
const integer = fc
  .tuple(
    fc.oneof(
      fc.bigInt(0n, 30n),
      near(2n ** 31n),
      near(94_906_266n),
      near(2n ** 52n),
      near(2n ** 53n),
      fc.bigInt(0n, 2n ** 53n),
      fc.bigInt(0n, 2n ** 300n),
    ),
    fc.constantFrom(1n, -1n),
  )
  .map(([size, sign]) => size * sign);
const nonZero = integer.filter((value) => value !== 0n);
const rational = fc.tuple(integer, nonZero).map(([n, d]) => new Rational(n, d));
const MANY = { numRuns: 2000 };
const [ZERO, ONE] = [new Rational(0), new Rational(1)];

/** The oracle: plain BigInt arithmetic, with Euclid's algorithm as it is in a schoolbook. */
function plain(n, d) {
  let [a, b] = [n < 0n ? -n : n, d < 0n ? -d : d];
  while (b) [a, b] = [b, a % b];
  return d < 0n ? [-n / a, -d / a] : [n / a, d / a];
}
const parts = (value) => [value.numerator, value.denominator];

test("the statement's examples hold", () => {
  expect(String(new Rational(1, 2).multiply(new Rational(-1, 2)))).toBe("-1/4");
  expect([new Rational(1, 2).toNumber(), new Rational(1, 8).toNumber()]).toEqual([0.5, 0.125]);
});

test("the sign goes to the numerator, a whole number has no /1, and zero has no sign", () => {
  const values = [new Rational(1, -2), new Rational(-6n, -3), new Rational(0, -5)];
  expect(JSON.stringify(values)).toBe('["-1/2","2","0"]');
  for (const zero of [new Rational(-0), ZERO.negate(), ZERO.multiply(ONE.negate())]) {
    expect(zero).toEqual(ZERO);
  }
});

test("every operation agrees with plain BigInt arithmetic on both sides of 2^53", () => {
  fc.assert(
    fc.property(integer, nonZero, integer, nonZero, (a, b, c, d) => {
      const [x, y] = [new Rational(a, b), new Rational(c, d)];
      expect(parts(x)).toEqual(plain(a, b));
      expect(parts(x.add(y))).toEqual(plain(a * d + c * b, b * d));
      expect(parts(x.subtract(y))).toEqual(plain(a * d - c * b, b * d));
      expect(parts(x.multiply(y))).toEqual(plain(a * c, b * d));
      if (c !== 0n) expect(parts(x.divide(y))).toEqual(plain(a * d, b * c));
      expect(x.compareTo(y)).toBe(Math.sign(Number((a * d - c * b) * b * d)));
    }),
    MANY,
  );
});

test("the field laws hold, and equal values have the same form", () => {
  fc.assert(
    fc.property(rational, rational, rational, (x, y, z) => {
      expect(x.add(y)).toEqual(y.add(x));
      expect(x.multiply(y)).toEqual(y.multiply(x));
      expect(x.add(y).add(z)).toEqual(x.add(y.add(z)));
      expect(x.multiply(y).multiply(z)).toEqual(x.multiply(y.multiply(z)));
      expect(x.multiply(y.add(z))).toEqual(x.multiply(y).add(x.multiply(z)));
      expect([x.add(ZERO), x.multiply(ONE), x.add(x.negate())]).toEqual([x, x, ZERO]);
      if (x.sign !== 0) expect(x.multiply(x.reciprocal())).toEqual(ONE);
      expect([x.add(y).subtract(y).equals(x), x.add(ONE).equals(x)]).toEqual([true, false]);
    }),
    MANY,
  );
});

test("long numbers with a long common factor are reduced as Euclid would", () => {
  const long = fc.integer({ min: 1, max: 3000 }).chain((n) => fc.bigInt(1n, 2n ** BigInt(n)));
  fc.assert(
    fc.property(long, long, long, (a, b, common) => {
      expect(parts(new Rational(a * common, b * common))).toEqual(plain(a, b));
    }),
    { numRuns: 300 },
  );
});

test("H(5000) and 1/10^310 convert though their parts overflow a double", () => {
  let sum = ZERO;
  for (let k = 1; k <= 5000; k++) sum = sum.add(new Rational(1, k));
  expect(sum.toNumber()).toBe(9.094508852984436);
  expect(new Rational(1, 10n ** 310n).toNumber()).toBe(1e-310);
});

test("toNumber rounds as the language does when it reads the same decimal", () => {
  fc.assert(
    fc.property(nonZero, fc.integer({ min: -420, max: 320 }), (digits, exponent) => {
      const text = `${digits}e${exponent}`;
      expect(parseRational(text).toNumber()).toBe(Number(text));
    }),
    MANY,
  );
});

test.each([
  [2n ** 53n + 1n, 1n, 2 ** 53],
  [2n ** 53n + 3n, 1n, 2 ** 53 + 4],
  [1n, 2n ** 1075n, 0],
  [3n, 2n ** 1075n, 2 * Number.MIN_VALUE],
  [2n ** 1024n - 2n ** 970n - 1n, 1n, Number.MAX_VALUE],
  [2n ** 1024n - 2n ** 970n, 1n, Infinity],
])("a tie goes to the even double, also at the ends of the range (%#)", (n, d, expected) => {
  expect(new Rational(n, d).toNumber()).toBe(expected);
});

test.each([
  ["5/2", "2 3 3 5/2"],
  ["-5/2", "-3 -2 -3 5/2"],
  ["-1/3", "-1 0 0 1/3"],
  ["-4", "-4 -4 -4 4"],
])("floor, ceil, round and abs of %s are %s", (text, expected) => {
  const x = parseRational(text);
  expect([x.floor(), x.ceil(), x.round(), x.abs()].join(" ")).toBe(expected);
});

test("a power may be negative or zero", () => {
  const x = new Rational(-2, 3);
  expect([x.pow(2), x.pow(-3), x.pow(0), ZERO.pow(0)].join(" ")).toBe("4/9 -27/8 1 1");
});

test.each([
  [/denominator is zero/, () => new Rational(1, 0)],
  [/denominator is zero/, () => new Rational(10n ** 30n, 0n)],
  [/^division by zero/, () => ONE.divide(ZERO)],
  [/^division by zero/, () => ZERO.pow(-1)],
  [/^numerator must be a whole/, () => new Rational(0.5)],
  [/^numerator must be a whole/, () => new Rational("1")],
  [/^denominator must be a whole/, () => new Rational(1, Number.NaN)],
  [/^numerator must be a bigint/, () => new Rational(1e23)],
  [/^exponent must be/, () => ONE.pow(0.5)],
])("nonsense is refused: %s", (reason, act) => {
  expect(act).toThrow(reason);
});

test("the fraction, the mixed number and the repeating decimal all read back as the same value", () => {
  fc.assert(
    fc.property(integer, fc.integer({ min: 1, max: 60 }), (n, d) => {
      const x = new Rational(n, d);
      const { sign, whole, numerator, denominator } = toMixed(x);
      const { places, period } = toDecimal(x);
      const decimal = `${sign}${whole}.${places}(${period || 0})`;
      const mixed = numerator ? `${sign}${whole} ${numerator}/${denominator}` : sign + whole;
      expect([String(x), mixed, decimal].map(parseRational)).toEqual([x, x, x]);
    }),
  );
});

test("a decimal that does not fit says that it was cut", () => {
  expect(toDecimal(new Rational(1, 7), 5)).toMatchObject({ places: "14285", isCut: true });
  expect(toDecimal(new Rational(1, 7), 6)).toMatchObject({ period: "142857", isCut: false });
});
