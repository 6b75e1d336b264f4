import fc from "fast-check";
import { expect, test } from "vitest";
import { bigGcd, smallGcd } from "./gcd.ts";

const fibonacci = [0n, 1n];
while (fibonacci.length <= 20_000) fibonacci.push(fibonacci.at(-1) + fibonacci.at(-2));

test.each([
  ["Fibonacci numbers, whose quotients are the smallest", (n) => fibonacci[n]],
  ["numbers 2^n - 1, whose quotients are huge", (n) => (1n << BigInt(n)) - 1n],
])("the gcd of terms m and n is term smallGcd(m, n) among %s", (_, term) => {
  fc.assert(
    fc.property(fc.nat(2000), fc.nat(2000), fc.nat(10), (m, n, k) => {
      expect(bigGcd(term(m * k), -term(n * k))).toBe(term(smallGcd(m, n) * k));
    }),
  );
});
