import { expect, test } from "vitest";
import { Circle } from "./circles.ts";

test("circles touch when they overlap or meet at one point", () => {
  const circle = new Circle({ x: 0, y: 0 }, 3);
  const touches = (radius: number) => circle.touches(new Circle({ x: 3, y: 4 }, radius));
  expect([2.5, 2, 1.5].map(touches)).toEqual([true, true, false]);
});
