import fc from "fast-check";
import { expect, test } from "vitest";
import { replaceEach } from "./replace.ts";

test("a text of any length is replaced as the built-in would", () => {
  const piece = fc.string({ unit: fc.constantFrom("а", "\r", "\n") });
  const law = (unit, times) => {
    const text = unit.repeat(times);
    expect(replaceEach(text, /\r\n?/g, () => "|")).toBe(text.replace(/\r\n?/g, "|"));
  };
  fc.assert(fc.property(piece, fc.nat(10_000), law));
});
