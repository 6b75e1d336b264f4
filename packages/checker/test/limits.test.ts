import { fakeIntervals } from "@lab/vitest-config/fake-intervals";
import { expect, onTestFinished, test } from "vitest";
import { Checker } from "../src/index.ts";
import { nodeHost } from "../src/node/index.ts";
import { checking, runtimeFolder } from "./checking.ts";

const check = checking("python");

test.each([
  [
    "a loop",
    "x = 1\nwhile True: x += 1",
    { blockSeconds: 0.5 },
    /Out of time: a check may take 0.5 s/,
  ],
  [
    "a loop that swallows everything",
    "while True:\n  try:\n    while True:\n      try:\n        while True: pass\n      except: pass\n  except: pass",
    { blockSeconds: 0.5 },
    /Out of time/,
  ],
  [
    "a loop in C",
    "import itertools\nsum(itertools.repeat(0))",
    { blockSeconds: 0.5 },
    /Out of time/,
  ],
  ["a flood", 'while True: print("x" * 999)', { outputKb: 8 }, /Too much output: over 8 KB/],
  [
    "a flood that swallows everything",
    'while True:\n  try: print("x" * 999)\n  except: pass',
    {},
    /Too much output/,
  ],
  [
    "a growing list",
    "held = []\nwhile True: held.append(bytearray(10**6))",
    { memoryMb: 20 },
    /Out of memory.* 20 MB/,
  ],
  ["one huge list", "[0] * 10**9", {}, /Out of memory/],
  [
    "a huge file",
    'f = open("a", "wb")\nf.seek(10**9)\nf.write(b"x")\nf.close()',
    {},
    /wrote over 32 MB/,
  ],
  ["a long source", `x = 1\n${"#".repeat(2000)}`, { sourceKb: 1 }, /too large.* 1 KB/],
  ["deep brackets", `x = ${"(".repeat(5000)}${")".repeat(5000)}`, {}, /nested/],
  ["plain recursion", "def f(): f()\nf()", {}, /recursion.*Line 1/s],
  [
    "a recursive __str__",
    'class A:\n    def __str__(self): return f"{self}"\nstr(A())',
    {},
    /recursion.*Line 2/s,
  ],
])(
  "%s meets its limit, and costs the next program nothing",
  async (_name, source, limits, message) => {
    const { status, first } = await check(source, undefined, { limits });
    expect(status).toBe("failed");
    expect(first.message).toMatch(message);
    expect((await check("x = 1")).status).toBe("passed");
  },
);

test("what is within the limits passes: 900 calls deep, and 100 MB", async () => {
  const source = "def f(n): return n and f(n - 1)\nf(900)\nbig = bytearray(10**8)";
  expect((await check(source)).first.message).toBe("");
});

test("a large global does not pile up from block to block", async () => {
  const checks = "# check\nassert table\n---\n".repeat(10);
  const limits = { memoryMb: 64 };
  expect((await check("table = bytearray(40 * 2**20)", checks, { limits })).status).toBe("passed");
});

test("an endless loop costs about one block's time, and slow code after it gets its own", async () => {
  fakeIntervals();
  const source = "def f():\n    while True: pass\ndef slow():\n    for _ in range(300_000): pass";
  const checks = `${"# check\nf()\n---\n".repeat(5)}# check\nslow()`;
  const report = await check(source, checks, { limits: { blockSeconds: 0.2, totalSeconds: 0.5 } });
  expect(report.checks.map(({ line }) => line)).toEqual([2, 2, 2, 2, 2, undefined]);
  expect(report.score).toBe(1);
});

test("a loop costs only its own block, until the submission's time is gone", async () => {
  fakeIntervals();
  const loop = "# check\nf()\n---\n";
  const source = "def f():\n    while True: pass";
  const one = await check(source, `${loop}# check\npass`, { limits: { blockSeconds: 3 } });
  expect(one.checks.map(({ status, line }) => [status, line])).toEqual([
    ["failed", 2],
    ["passed", undefined],
  ]);
  const all = await check(source, `${loop}# check\npass`, { limits: { totalSeconds: 0.5 } });
  expect(all.checks[1].message).toMatch(/all the checks together/);
});

test("a check can be stopped, and the checker goes on working", async () => {
  const stop = new AbortController();
  const host = nodeHost({ runtimeFolder });
  const checker = new Checker({
    ...host,
    spawn: (onMessage) =>
      host.spawn((message) => {
        onMessage(message);
        // A sandbox tells of its work so far only in the middle of a task.
        if (message.work) stop.abort(new Error("stopped by hand"));
      }),
  });
  onTestFinished(() => checker.close());
  const check = checking("python", checker);
  const limits = { blockSeconds: 3600, totalSeconds: 3600 };
  const running = check("pass", "# check\nwhile True: pass", { signal: stop.signal, limits });
  await expect(running).rejects.toThrow("stopped by hand");
  expect((await check("pass")).status).toBe("passed");
});
