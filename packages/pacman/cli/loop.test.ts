import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { ARROWS, play } from "@lab/cli-kit/testing/play.ts";
import { expect, test } from "vitest";

const CLASSIC = ["pacman", "--mode", "classic", "--seed", "1"];
const SECOND = { ms: 1000 };

test("WASD steers as the arrows do, in either layout and case", () => {
  const after = (keys) =>
    play(
      CLASSIC,
      [...keys].map((key, turn) => ({ keys: key, ms: 500 - 100 * turn })),
    ).screen;
  const byArrows = after([ARROWS.up, ARROWS.left, ARROWS.down, ARROWS.right]);
  for (const keys of ["wasd", "WASD", "цфыв", "ЦФЫВ"]) expect(after(keys)).toBe(byArrows);
  expect(after("wdsa")).not.toBe(byArrows);
});

test.each(["r", "к"])("%s starts afresh and keeps the best score", (keys) => {
  // Six dots lie to the left of the start.
  const result = play(["pacman"], [{ keys: "a" }, SECOND, { keys }, SECOND]);
  expect(result.screen).toMatch(/Score 0 .*Press an arrow key/s);
  expect(result.after).toBe("Score 0 · Best 60\n");
});

test.each([[CLASSIC], [["pacman"]]])("%j fits 80×24, in Russian too", (args) => {
  const { lines } = play([...args, "--lang", "ru"], []);
  expect(lines.map((line) => line.length)).toEqual(Array(24).fill(80));
  expect(lines[23]).toContain("пауза");
});

test("it says that it needs a terminal", () => {
  expect(lab(["run", "pacman"])).toMatchObject(refusal(/needs a terminal/));
});
