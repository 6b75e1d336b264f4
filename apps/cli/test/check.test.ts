import { readFileSync } from "node:fs";
import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { expect, test } from "vitest";

const DOUBLE = "def double(n):\n    return 2 * n\n";
const CHECKS = "#!requires double\n# проверка\nassert double(4) == 8\n";
const check = (source, args = [], more = {}) =>
  lab(["check", "a.py", "--checks", "c.txt", ...args], {
    files: { "a.py": source, "c.txt": CHECKS, ...more },
  });

test("a right program passes, with both files saved by Notepad", () => {
  const saved = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const { status, json } = check(saved(DOUBLE), ["--json"], { "c.txt": saved(CHECKS) });
  expect([status, json()]).toMatchObject([0, { status: "passed", score: 1, maxScore: 1 }]);
});

test("a stray print fails and names its line, unless printing is allowed", () => {
  const { status, stdout } = check(`${DOUBLE}print("отладка")\n`);
  expect(status).toBe(1);
  expect(stdout).toMatch(/Line 3 +print\("отладка"\)/);
  expect(check(`${DOUBLE}print("отладка")\n`, ["--lenient"]).status).toBe(0);
});

test("a limit is set by its flag", () => {
  expect(check(DOUBLE, ["--max-source", "0,01"]).stdout).toContain("the limit is 0.01 KB");
});

test("an empty program has failed, with the cause", () => {
  expect(check("", ["--json"]).json()).toMatchObject({
    status: "failed",
    checks: [{ message: expect.stringContaining("empty") }],
  });
});

test.each([
  ["hw.py", "", /is empty/],
  ["hw.py", "def (:", /^Syntax error.*\nLine 1/],
  ["hw.ts", "let (:", /^Syntax error.*\nLine 1/],
  ["hw.ipynb", "{", /cannot be read/],
])("%s holding %j has failed, though its exercise cannot be told", (name, source, cause) => {
  const { status, json } = lab(["check", name, "--json"], { files: { [name]: source } });
  expect(status).toBe(1);
  expect(json()).toMatchObject({
    exercise: null,
    status: "failed",
    score: 0,
    checks: [{ message: expect.stringMatching(cause) }],
    notes: [expect.stringContaining("give --exercise one of: mobs, ")],
  });
});

test.each([
  ["a mistake in the checks", ["a.py", "--checks", "bad.txt"], /^bad.txt:2: found "pionts"/],
  ["checks in the other language", ["a.ts", "--checks", "c.txt"], /^a.ts: .*TypeScript.*Python/],
  ["a mistyped exercise", ["a.py", "--exercise", "mob"], /Did you mean mobs/],
  ["an exercise that cannot be told", ["human.py"], /one of: cinema, salon$/m],
  ["a crash in an unknown exercise", ["a.ts"], /^a.ts: it is unclear .* one of: mobs, /],
  ["a lesson that is not there", ["a.py", "--lesson", "nowhere"], /^nowhere: no such file/],
])("%s exits 2 with the reason", (_name, args, reason) => {
  const files = {
    "a.py": DOUBLE,
    "a.ts": "throw 1",
    "human.py": "class Human: pass",
    "c.txt": CHECKS,
    "bad.txt": "\n#!pionts 2",
  };
  expect(lab(["check", ...args], { files })).toMatchObject(refusal(reason));
});

test("a learner gets a starter, which fails, is drawn as a tree, and is never overwritten", () => {
  const { dir } = lab(["new", "mobs", "--ts"]);
  const { status, stdout } = lab(["check", "mobs.ts"], { dir });
  expect(status).toBe(1);
  expect(stdout).toMatch(/├─ Zombie\n│ +inherits from Mob/);
  expect(lab(["new", "mobs", "--ts"], { dir }).stderr).toMatch(/^mobs.ts: .*--force/);
  expect(lab(["new", "mobs", "--ts", "--force"], { dir }).status).toBe(0);
});

test("a statement keeps its hints until they are asked for", () => {
  expect(lab(["show", "mobs"]).stdout).toMatch(/^The night wave\n.*For hint 1 of 4/s);
  const hinted = lab(["show", "mobs", "--hints", "1", "--lang", "ru"]).stdout;
  expect([hinted.includes("Подсказка 1\n"), hinted.includes("Подсказка 2\n")]).toEqual([
    true,
    false,
  ]);
});

/** The lesson that docs/lessons.md tells a teacher to write. */
function manualsLesson() {
  const manual = readFileSync(new URL("../../../docs/lessons.md", import.meta.url), "utf8");
  const files = manual.matchAll(/^`([\w.]+)`\n\n```\w+\n(.*?)^```/gms);
  return Object.fromEntries(Array.from(files, ([, name, text]) => [`counter/${name}`, text]));
}

test("the manual's lesson is sound, and a learner can use it", () => {
  const { status, json, dir } = lab(["verify", "counter", "--json"], { files: manualsLesson() });
  expect([status, json().claims.length]).toEqual([0, 3]);
  expect(lab(["new", "--lesson", "counter"], { dir }).read("counter.py")).toContain(
    "class Counter",
  );
  expect(lab(["check", "counter/solution.py", "--lesson", "counter"], { dir }).status).toBe(0);
});

test("a lesson whose check misses its mistake is not sound", () => {
  const files = manualsLesson();
  files["counter/checks.py"] = files["counter/checks.py"].replace(
    "second.click() == 1",
    "second.click()",
  );
  files["counter/mistakes.yaml"] +=
    '    - { from: "class Counter:", to: "class Counter:\\n    clicks = 0" }\n';
  const { status, stdout } = lab(["verify", "counter"], { files });
  expect([status, stdout]).toEqual([1, expect.stringContaining("✗ separate catches")]);
});
