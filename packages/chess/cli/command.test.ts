import { spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ENV, LAB, lab, scratch } from "@lab/cli-kit/testing/lab.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { expect, test } from "vitest";

const chess = (args, options) => lab(["run", "chess", ...args], options);
const BARE_KINGS = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";

test("with no arguments, a game is shown with its board and its ending", () => {
  expect(chess([]).stdout).toMatch(
    /^1\. \S+ \S+ .*\n {3}a {2}b {2}c.*\n\n\d+ moves: a (win|draw)/s,
  );
});

test("the same seed gives the same games, and --until-win only won ones", () => {
  const run = () => chess(["--seed", "7", "--games", "5", "--until-win", "--json"]).json();
  const { games } = run();
  expect(games.map(({ reason }) => reason)).toEqual(Array(5).fill("checkmate"));
  expect(run().games).toEqual(games);
});

test("many games get a summary, and no progress bar in a pipe", () => {
  const { stdout, stderr } = chess(["--games", "50", "--seed", "1", "--lang", "ru"]);
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^50 партий\n\nничья \(.+%/), ""]);
});

test.each([
  [
    ["--rules", "full"],
    ["--letters", "ru"],
  ],
  [["--rules", "simple"], ["--long"]],
  [[], ["--fen", "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 9"]],
])("files of many games written with %j %j replay", (rules, more) => {
  const { dir, json } = chess([
    ...rules,
    ...more,
    "--games",
    "20",
    "--out",
    "a.txt",
    "--pgn",
    "a.pgn",
    "--json",
  ]);
  const games = json().games.map(({ winner, fen }) => ({ valid: true, winner, fen }));
  for (const file of ["a.txt", "a.pgn"]) {
    expect(chess(["replay", file, ...rules, "--json"], { dir }).json()).toMatchObject({
      valid: true,
      games,
    });
  }
});

test("a game goes through a pipe, and one by the simple rules gets a hint", () => {
  const input = chess(["--rules", "simple", "--seed", "1", "--out", "-"]).stdout;
  expect(chess(["replay", "-", "--rules", "simple"], { input }).status).toBe(0);
  expect(chess(["replay", "-"], { input })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--rules simple"),
  });
});

test("an illegal move is named with its line and marked on the board", () => {
  const { status, stdout } = chess(["replay", "g.txt"], {
    files: { "g.txt": "белые\n1. e4 e5\n2. Ke3 d5\n" },
  });
  expect(status).toBe(1);
  expect(stdout).toMatch(/\[K\].*g\.txt:3: move 2\. Ke3 is illegal: a king does not move/s);
});

test("perft counts from the start", () => {
  expect(chess(["perft", "3", "--json"]).json()).toEqual({ nodes: 8902 });
});

test.each([
  [["--games", "999999999", "--out", "no/game.txt"], /^no\/game.txt: no such file/],
  [["--games", "999999999", "--out", "old.txt", "--pgn", "."], /this is a folder/],
  [["--out", "old.txt", "--pgn", "./old.txt"], /the same place/],
  [["--out", "-", "--json"], /the same place/],
  [["--out", "old.txt", "--until-win", "--fen", BARE_KINGS], /cannot be won/],
  [["--out", "old.txt", "--fen", "8/8 w - -"], /^FEN: /],
  [["--games", "0"], /^--games/],
  [["--rules", "simpel"], /^--rules: .*\n\(Did you mean simple/],
  [["replya", "old.txt"], /Did you mean replay/],
  [["replay", "old.txt"], /^old.txt:1: found "precious"/],
  [["perft", "1", "--out", "old.txt"], /--out does not apply/],
])("%j exits 2 with its reason, and touches no file", (args, reason) => {
  const { status, stdout, stderr, dir, read } = chess(args, { files: { "old.txt": "precious" } });
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(reason)]);
  expect([readdirSync(dir), read("old.txt")]).toEqual([["old.txt"], "precious"]);
});

test("Ctrl+C keeps the old file and leaves no other", async () => {
  const cwd = scratch({ "old.txt": "precious" });
  const args = [LAB, "run", "chess", "--games", "999999999", "--out", "old.txt", "--json"];
  const child = spawn(process.execPath, args, { cwd, env: ENV });
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(130);
  expect([readdirSync(cwd), readFileSync(join(cwd, "old.txt"), "utf8")]).toEqual([
    ["old.txt"],
    "precious",
  ]);
});

test("a link is written through, not replaced", () => {
  const dir = scratch({ "real.txt": "old" });
  symlinkSync("real.txt", join(dir, "link.txt"));
  expect(chess(["--out", "link.txt"], { dir }).read("real.txt")).toMatch(
    /^(белые|чёрные|ничья)\n1\. /,
  );
  expect(lstatSync(join(dir, "link.txt")).isSymbolicLink()).toBe(true);
});

test("it takes what its snapshot says", () => expectUsage(["run", "chess"]));
