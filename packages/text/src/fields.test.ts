import { expect, test } from "vitest";
import { requireChoice, requireInteger, requireNumber, requireText } from "./index.ts";

test("a value within its bounds, or among its choices, is given back", () => {
  expect([0, 4].map((value) => requireInteger("n", value, 0, 4))).toEqual([0, 4]);
  expect(requireChoice("isOpen", false, [true, false])).toBe(false);
});

test.each([
  ['name must be a non-empty string, not " "', () => requireText("name", " ")],
  ["n must be a whole number, not 0.5", () => requireInteger("n", 0.5)],
  ["n must be a whole number of at least 1, not 0", () => requireInteger("n", 0, 1)],
  ["n must be a whole number from 0 to 4, not 5", () => requireInteger("n", 5, 0, 4)],
  ["r must be a finite number of at least 0, not NaN", () => requireNumber("r", Number.NaN, 0)],
  ['unit must be g, kg or l, not "oz"', () => requireChoice("unit", "oz", ["g", "kg", "l"])],
])("a refusal names the field, what it wants and what it got: %s", (message, act) => {
  expect(act).toThrow(expect.objectContaining({ name: "ValueError", message }));
});
