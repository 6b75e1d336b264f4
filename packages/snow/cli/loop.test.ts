import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { ARROWS, LEAVE, play } from "@lab/cli-kit/testing/play.ts";
import { expect, test } from "vitest";

const SNOW = ["snow", "--seed", "1"];
const SECOND = { ms: 1000 };
const START = { keys: ARROWS.down };

test("play starts at the first arrow key", () => {
  expect(play(SNOW, [{ keys: "x" }, SECOND]).screen).toMatch(/ 0 s.*Press an arrow key/s);
  expect(play(SNOW, [SECOND, START, SECOND]).lines[0]).toMatch(/ 1 s/);
});

test.each(["p", "з"])("%s stops the clock until it is pressed again", (keys) => {
  const paused = [START, SECOND, { keys }, SECOND, SECOND];
  expect(play(SNOW, paused).screen).toMatch(/ 1 s.*Paused/s);
  expect(play(SNOW, [...paused, { keys }, SECOND]).lines[0]).toMatch(/ 2 s/);
});

test.each([
  ["q", { keys: "q" }, 0],
  ["й", { keys: "й" }, 0],
  ["Ctrl+C", { keys: "\x03" }, 130],
  ["SIGTERM", { signal: "SIGTERM" }, 143],
  ["an error", { breakClock: true, ms: 1 }, 2],
])("the terminal is restored after %s", (_, ending, status) => {
  const result = play(SNOW, [START, SECOND, ending], { quit: "" });
  expect(result.status).toBe(status);
  expect(result.stdout).toContain(LEAVE);
  expect(result.stderr).toMatch(/^raw: true\nraw: false\n/);
});

test("a frame writes only what changed", () => {
  expect(play(SNOW, [SECOND, SECOND]).stdout).toBe(play(SNOW, []).stdout);
  const [whilePlaying] = play(SNOW, [START, SECOND, SECOND]).stdout.split(LEAVE);
  expect(whilePlaying.split("\x1b[2J")).toHaveLength(2);
});

test("colour is used unless NO_COLOR is set", () => {
  expect(play(SNOW, [], { env: { NO_COLOR: "" } }).stdout).toContain("38;5;");
  expect(play(SNOW, [], { env: { NO_COLOR: "1" } }).stdout).not.toContain("38;5;");
});

test("the game moves to the middle of a larger window", () => {
  const { lines } = play(SNOW, [{ resize: { columns: 100, rows: 30 } }, SECOND]);
  expect(lines.slice(3)).toEqual(play(SNOW, []).lines.map((line) => " ".repeat(10) + line));
});

test("a window made too small says so, and the game waits", () => {
  const shrunk = [START, SECOND, { resize: { columns: 79, rows: 24 } }, SECOND];
  expect(play(SNOW, shrunk).screen).toMatch(/^The terminal is too small: it is 79×24/);
  const grown = [...shrunk, { resize: { columns: 80, rows: 24 } }, SECOND];
  expect(play(SNOW, grown).screen).toMatch(/ 1 s.*Paused/s);
});

test("a terminal that is too small at the start is refused", () => {
  expect(play(SNOW, [], { size: { columns: 80, rows: 23 } })).toMatchObject(
    refusal(/it is 80×23, and the game needs 80×24/),
  );
});

test("it fits 80×24, in Russian too", () => {
  const { lines } = play([...SNOW, "--lang", "ru"], []);
  expect(lines.map((line) => line.length)).toEqual(Array(24).fill(80));
  expect(lines[23]).toContain("пауза");
});

test("it says that it needs a terminal", () => {
  expect(lab(["run", "snow"])).toMatchObject(refusal(/needs a terminal/));
});
