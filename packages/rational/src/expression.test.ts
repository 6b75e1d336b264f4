import fc from "fast-check";
import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { evaluate, LIMITS, parseRational } from "./index.ts";

test.each([
  ["3/4", "3/4"],
  ["-1 1/2", "-3/2"],
  ["1/-2", "-1/2"],
  ["0.125", "1/8"],
  [" 0,125 ", "1/8"],
  [".5", "1/2"],
  ["1e-3", "1/1000"],
  ["+2.5E+2", "250"],
  ["0.(3)", "1/3"],
  ["0,1(6)", "1/6"],
  ["0.(9)", "1"],
  ["999999.99", "99999999/100"],
  ["−1½", "-3/2"],
  ["1\u00a0000,5", "2001/2"],
  ["1 100/101", "201/101"],
])("the number %s is exactly %s", (text, value) => {
  expect([parseRational(text), evaluate(text)].map(String)).toEqual([value, value]);
});

test.each(["", "-", "1 + 1", "1/2/3", "0x10", "1.2.3", "1/0", "1e100001", "1 000/3"])(
  "%j is not a number",
  (text) => {
    expect(() => parseRational(text)).toThrow(/^column \d+: /);
  },
);

test.each([
  ["1/2 / 3/4", "2/3"],
  ["1 / 2 / 3 / 4", "1/24"],
  ["1 + 2 * 3", "7"],
  ["(1 + 2) * 3", "9"],
  ["1 - 2 - 3 - 4 - 5", "-13"],
  ["2^3^2", "512"],
  ["-2^2", "-4"],
  ["2**-2", "1/4"],
  ["2/3^2", "4/9"],
  ["2 / 3^2", "2/9"],
  ["1 - -1 1/2", "5/2"],
  ["3 × 4 ÷ 6 – 1", "1"],
  ["1/2.5", "2/5"],
  ["1 +\n2", "3"],
])("%s is %s", (expression, value) => {
  expect(String(evaluate(expression))).toBe(value);
});

test("a chain of sums and products has the value that fraction.js gives it", () => {
  const fraction = fc.tuple(fc.integer({ min: -99, max: 99 }), fc.integer({ min: 1, max: 99 }));
  const terms = fc.array(fc.array(fraction, { minLength: 1 }), { minLength: 1 });
  fc.assert(
    fc.property(terms, (sum) => {
      const text = sum.map((term) => term.map(([n, d]) => `${n}/${d}`).join(" * ")).join(" + ");
      const expected = sum
        .map((term) => term.reduce((product, [n, d]) => product.mul(n, d), new Fraction(1)))
        .reduce((a, b) => a.add(b));
      expect(String(evaluate(text))).toBe(expected.toFraction());
    }),
  );
});

test.each([
  ["", 1, /found nothing, expected a number/],
  ["1 + * 2", 5, /found "\*"/],
  ["(1 + 2", 7, /expected an operator or "\)"/],
  ["1 + 2)", 6, /found "\)"/],
  ["2 3", 3, /expected an operator/],
  ["1 + два", 5, /found "два"/],
  ["1 / (1/3 - 0.(3))", 3, /division by zero/],
  ["2 + 1/0", 5, /division by zero/],
  ["4^(1/2)", 2, /whole number/],
  ["1 500/3", 1, /mixed number/],
  ["9^9^9", 2, /exponent is too large/],
  ["1e999999999", 1, /exponent is too large/],
  ["(9^9999)^9999", 9, /too long/],
  ["9^99999 * 9^99999 * 9^99999", 19, /too long/],
])("the mistake in %j is at column %i", (expression, column, message) => {
  expect(() => evaluate(expression)).toThrow(expect.objectContaining({ column }));
  expect(() => evaluate(expression)).toThrow(message);
});

test("a mistake in several lines has its line too", () => {
  expect(() => evaluate("1 +\n 2 ? 3")).toThrow(expect.objectContaining({ line: 2, column: 4 }));
});

test("the limits are reached, and not passed", () => {
  const nested = (depth) => `${"(".repeat(depth)}1${")".repeat(depth)}`;
  expect(String(evaluate(nested(LIMITS.nesting)))).toBe("1");
  expect(evaluate(`2^${LIMITS.exponent}`).numerator).toBe(1n << BigInt(LIMITS.exponent));
  expect(() => evaluate(nested(LIMITS.nesting + 1))).toThrow(/too deep/);
  expect(() => evaluate(`${"1^".repeat(100_000)}1`)).toThrow(/too deep/);
  expect(() => evaluate("7".repeat(LIMITS.digits + 1))).toThrow(/too long/);
  expect(() => evaluate(`${"9^99999 - 9^99999 + ".repeat(9999)}0`)).toThrow(/too many steps/);
  expect(String(evaluate(`${"-".repeat(100_001)}1`))).toBe("-1");
});

test("a sum of 100,000 different fractions is within the limits", () => {
  const n = 100_000;
  const harmonic = evaluate(Array.from({ length: n }, (_, k) => `1/${k + 1}`).join(" + "));
  const eulerGamma = 0.5772156649015329;
  expect(harmonic.toNumber()).toBeCloseTo(Math.log(n) + eulerGamma + 1 / (2 * n), 10);
});
