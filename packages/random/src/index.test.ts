import { expect, test } from "vitest";
import { seededRandom } from "./index.ts";

const draw = (seed, count) => Array.from({ length: count }, seededRandom(seed));

test("the same seed gives the same numbers, and another seed gives others", () => {
  expect(draw(7, 20)).toEqual(draw(7, 20));
  expect(draw(7, 20)).not.toEqual(draw(8, 20));
});

test("the first numbers of neighbouring seeds are spread evenly over [0, 1)", () => {
  const fifths = [0, 0, 0, 0, 0];
  for (let seed = 0; seed < 2000; seed++) fifths[Math.floor(draw(seed, 1)[0] * 5)] += 1;
  expect(fifths).toHaveLength(5);
  for (const count of fifths) expect(Math.abs(count - 400)).toBeLessThan(70);
});
