import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { expect, test } from "vitest";

test("with no choice and no terminal, one round is shown", () => {
  expect(lab(["run", "rpsls", "--against", "rock"]).stdout).toBe(
    "\nPlayer chooses Spock\nComputer chooses rock\nSpock vaporises rock. Player wins!\n",
  );
});

test("JSON has the statement's names", () => {
  const { json } = lab(["run", "rpsls", "Rock", "--against", "БУМАГА", "--json"]);
  expect(json()).toEqual({ player: "камень", computer: "бумага", outcome: "lose" });
});

test("on a terminal, a match keeps the score, forgives a typo and repeats with its seed", () => {
  const terminal = "process.stdin.isTTY=process.stdout.isTTY=true";
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${terminal}` };
  const match = (input, ...args) => lab(["run", "rpsls", ...args], { input, env });
  const { status, stdout, stderr } = match(
    "paper\nwell\n\n4\nспок\nq\nrock\n",
    "--against",
    "rock",
  );
  expect(stdout.match(/\d : \d/g)).toEqual(["1 : 0", "1 : 1", "2 : 1", "2 : 1"]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('found "well"')]);
  const seeded = () => match("rock\n".repeat(12), "--seed", "7").stdout;
  expect(seeded()).toBe(seeded());
});

test.each([
  [["колодец", "--lang", "ru"], /камень, Спок, бумага, ящерица, ножницы/],
  [["rock", "--against", "well"], /found "well"/],
])("%j is refused with its reason", (args, reason) => {
  expect(lab(["run", "rpsls", ...args])).toMatchObject(refusal(reason));
});

test("it takes what its snapshot says", () => expectUsage(["run", "rpsls"]));
