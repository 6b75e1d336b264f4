import { expect, test } from "vitest";
import { ahead, Grid } from "./index.ts";

const ROWS = ["..#.", "#.#.", "..#."];

class Drawn extends Grid {
  next(cell, direction) {
    const next = ahead(cell, direction);
    return ROWS[next.y]?.[next.x] === "." ? next : undefined;
  }
}

const grid = new Drawn(4, 3);
const steps = grid.stepsTo([{ x: 0, y: 0 }]);

test("steps are counted round the walls", () => {
  expect(steps({ x: 0, y: 2 })).toBe(4);
  expect(grid.bestWay({ x: 0, y: 2 }, steps)).toBe("right");
});

test("a walled-off cell has no way to the goal", () => {
  expect(steps({ x: 3, y: 1 })).toBe(Infinity);
  expect(grid.bestWay({ x: 3, y: 1 }, steps)).toBeUndefined();
});
