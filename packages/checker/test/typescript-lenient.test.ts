import { fakeIntervals } from "@lab/vitest-config/fake-intervals";
import { describe, expect, test } from "vitest";
import { parseChecks } from "../src/index.ts";
import { warm as checker } from "./checking.ts";

const programOf = (source, files) => ({ runtime: "typescript", source, files });

async function check(source, checks, { files, starter, ...options } = {}) {
  const blocks = parseChecks(checks, "typescript", "checks.ts");
  const report = await checker.check(
    programOf(source, files),
    { blocks, strict: false, starter },
    options,
  );
  return { ...report, first: report.checks[0] };
}

const MONEY = `class Money {
  constructor(readonly sum: number) {}
  add(other: Money) { return new Money(this.sum + other.sum); }
  toString() { return \`\${this.sum} ₽\`; }
}
`;
const ADDS = `//!requires Money: add, toString
// check
assertEqual(String(new Money(1).add(new Money(2))), "3 ₽");`;
const WRONG = MONEY.replace("sum + other", "sum * other");

describe("the demo is not the work", () => {
  test.each([
    ["a crash", "null.a;", /TypeError/],
    ["an exit", "process.exit(1);", /exit/],
    ["a question", "while (true) prompt('?');", /input/i],
    ["an awaited question", "await require('readline').createInterface().question('?');", /input/i],
    ["an endless loop", "for (;;);", /time|long/],
    ["an endless async loop", "(async () => { for (;;); })();", /time|long/],
    ["a flood", "for (;;) console.log('x'.repeat(9999));", /output|print/],
    ["a late crash", "setTimeout(() => null.a, 1000);", /TypeError/],
    ["a page", "document.title = 'a';", /document/],
  ])("%s above the class is a note", async (_name, demo, note) => {
    fakeIntervals();
    const report = await check(`${demo}\n${MONEY}`, ADDS, { limits: { blockSeconds: 0.5 } });
    expect([report.status, report.first.message]).toEqual(["passed", ""]);
    expect(report.notes).toEqual([expect.stringMatching(/^Line 1/)]);
    expect(report.notes[0]).toMatch(note);
  });

  test("what it prints is in the report, and its main part is not run", async () => {
    const demo = "console.log(new Money(7));\nif (require.main === module) null.a;";
    expect(await check(MONEY + demo, ADDS)).toMatchObject({
      notes: [],
      output: "Money { sum: 7 }\n",
    });
  });

  test("a syntax error in it costs a point", async () => {
    const report = await check(`${MONEY}console.log(1 2);`, `//!points 3\n${ADDS}`);
    expect([report.score, report.first.status]).toEqual([2, "passed"]);
  });

  test("its own Map or String breaks no check", async () => {
    const checks = `${ADDS}\nassertEqual(new Map([[1, 2]]).size, 1);`;
    expect((await check(`${MONEY}class Map {}\nconst String = 1;`, checks)).status).toBe("passed");
  });

  test("a missing package matters only where a check reaches its use", async () => {
    const source = `import { Base, round } from "big";\n${MONEY}class View extends Base {}`;
    expect((await check(source, ADDS)).status).toBe("passed");
    expect((await check(source.replace("(this.sum +", "(round(1) +"), ADDS)).status).toBe(
      "unchecked",
    );
    expect((await check(source, "//!requires View\n// check\nnew View();")).status).toBe(
      "unchecked",
    );
  });
});

test("a project's classes are seen wherever they are, and a failure names its file", async () => {
  const main = 'import { Money } from "./lib/money";';
  const inFile = (text) => check(main, ADDS, { files: { "lib/money.ts": `export ${text}` } });
  expect(await inFile(MONEY)).toMatchObject({ status: "passed", classes: [{ name: "Money" }] });
  const { first } = await inFile(MONEY.replace("other.sum", "other.a.b"));
  expect(first).toMatchObject({ file: "lib/money.ts", line: 3 });
});

test("what a namespace exports is seen, by the checks and by a Try it", async () => {
  const inside = (source) => `namespace Bank {\nexport ${source}}\n`;
  const after = async (source, example) =>
    (await checker.runner.run(programOf(inside(source) + example))).problem?.text;
  expect((await check(inside(MONEY), ADDS)).status).toBe("passed");
  const { example } = (await check(inside(WRONG), ADDS)).first.feedback;
  expect(await after(WRONG, example)).toMatch(/^AssertionError/);
  expect(await after(MONEY, example)).toBeUndefined();
});

describe("the statement's names", () => {
  const starter = `class Movie {
  constructor(details: { name: string; year: number }) {}
  isOlder(year: number): boolean {}
}`;
  const checks = `//!points 5
//!requires Movie
// check
const year = 1972;
const movie = new Movie({ name: "Солярис", year });
assertEqual([movie.name, movie.year, movie.isOlder(2000)], ["Солярис", 1972, true]);
assert(movie instanceof Movie);`;
  const RIGHT = `interface Details { name: string; year: number }
class Movie {
  constructor(details: Details) { this.name = details.name; this.year = details.year; }
  isOlder(than: number) { return this.year < than; }
}`;
  const byPlace = RIGHT.replace("details: Details", "name: string, year: number");

  test.each([
    ["the same", RIGHT, 5, ""],
    ["private fields", RIGHT.replaceAll("this.", "this._"), 5, ""],
    ["fields of other names", RIGHT.replace("this.name", "this.card = {}; this.card.label"), 5, ""],
    ["a class", RIGHT.replace("Movie", "Film"), 4, "found Film, expected Movie"],
    ["a method", RIGHT.replace("isOlder", "older"), 4, "found older, expected isOlder"],
    ["an option", RIGHT.replaceAll("name", "title"), 4, "found title, expected name"],
    ["arguments by place", byPlace.replaceAll("details.", ""), 4, "expected { name, year }"],
    ["a later class of that name", `${RIGHT}\nclass Movie { play() {} }`, 5, ""],
  ])("%s", async (_name, source, score, said) => {
    const report = await check(source, checks, { starter });
    expect([report.first.message, report.score]).toEqual(["", score]);
    expect(report.checks[1]?.message ?? "").toContain(said);
  });

  test("they are no help to the learner's own code", async () => {
    const source = RIGHT.replace("this.year =", "this._year =");
    expect((await check(source, checks, { starter })).first.status).toBe("failed");
  });

  test("a Try it is in the learner's names", async () => {
    const right = RIGHT.replace("Movie", "Film").replaceAll("year", "released");
    const wrong = right.replace("< than", "> than");
    const { example } = (await check(wrong, checks, { starter })).first.feedback;
    expect((await checker.runner.run(programOf(`${right}\n${example}`))).problem).toBeUndefined();
    expect((await checker.runner.run(programOf(`${wrong}\n${example}`))).problem.text).toMatch(
      /^Assert/,
    );
  });
});

test.each([
  ["a variable", "let n = 0;\nconst next = () => ++n;"],
  ["a list", "const all = [];\nconst next = () => all.push(1);"],
  ["a map", "const all = new Map();\nconst next = () => all.set(all.size, 1).size;"],
  [
    "a record",
    "const all = {};\nconst next = () => Object.keys(Object.assign(all, { [Math.random()]: 1 })).length;",
  ],
  ["a static field", "class A { static n = 0; }\nconst next = () => ++A.n;"],
  ["a private one", "class A { static #n = 0; static f = () => ++A.#n; }\nconst next = A.f;"],
])("%s does not leak between a law's tries", async (_name, source) => {
  const checks = `// check
lab.law({ a: lab.integer(0, 9) }, () => assertEqual([next(), next()], [1, 2]));
assertEqual(next(), 1);`;
  expect((await check(source, checks)).first.message).toBe("");
});

describe("feedback", () => {
  const LAW = `//!common
const rubles = (money: Money) => parseInt(String(money));
//!requires Money
// check
lab.law({ a: lab.integer(1, 9) }, ({ a }) => {
  const x = new Money(a); const total = x.add(x);
  if (a === 1) return;
  assertEqual(rubles(total), 2 * a, lab.say("Не та сумма", "A wrong sum"));
});`;

  test("a bug in add is not marked on a right toString, and no helper is shown", async () => {
    const { first } = await check(WRONG, LAW);
    expect(first.line).not.toBe(4);
    expect(first.message).toContain("Where: a = 3\nExpected: 6\nGot: 9");
    expect(first.message).not.toContain("rubles");
  });

  test("a bug in toString is marked on it", async () => {
    const checks = '// check\nconst money = new Money(2);\nassertEqual(String(money), "2 ₽");';
    expect((await check(MONEY.replace("₽", "$"), checks)).first.line).toBe(4);
  });

  test("a Try it has each statement once, and runs beside the learner's own variables", async () => {
    const checks = LAW.replace("rubles(total), 2 * a", 'String(total), 2 * a + " ₽"');
    const { example } = (await check(`${WRONG}const money = 1;`, checks)).first.feedback;
    const after = (source) =>
      checker.runner.run(programOf(`${source}const money = 1;\n${example}`));
    expect(example.match(/new Money/g)).toHaveLength(1);
    expect((await after(WRONG)).problem.text).toMatch(/^AssertionError/);
    expect((await after(MONEY)).problem).toBeUndefined();
  });

  test.each([
    [
      'const word = "руб";\nassert(String(new Money(1)).includes(word));',
      'Should contain: "руб"\nGot: "1 ₽"',
    ],
    ["assert(!new Money(1).sum);", "Call: new Money(1).sum\nExpected: false\nGot: 1"],
    ["assert(new Money(1).sum instanceof Money);", "Expected: instanceof Money\nGot: 1"],
    ["const n = null;\nnew Money(1).add(n);", "Call: new Money(1).add(null)\nLine 3"],
    ["lab.raises(RangeError, () => new Money(-1));", "Call: new Money(-1)"],
    ['lab.raises(RangeError, () => JSON.parse(""));', "Expected: RangeError"],
    ["assert(\n  new Money(1).sum\n    > 2,\n);", "Expected: > 2\nGot: 1"],
  ])("%s", async (code, said) => {
    expect((await check(MONEY, `// check\n${code}`)).first.message).toContain(said);
  });

  test("a helper that calls lab.fail is not shown as code to try", async () => {
    const checks = '// check\nfunction need() {\n  lab.fail("Nothing works.");\n}\nneed();';
    expect((await check(MONEY, checks)).first.message).toBe("Nothing works.");
  });

  test("an error that is returned is said to be", async () => {
    const checks = "// check\nlab.raises(TypeError, () => f());";
    const { first } = await check("const f = () => new TypeError();", checks);
    expect(first.feedback.summary).toMatch(/return/);
  });
});

test("type errors are notes when they are asked for, and change no mark", async () => {
  const source = `${MONEY}const n: number = "text";`;
  expect((await check(source, ADDS)).notes).toEqual([]);
  expect(await check(source, ADDS, { types: true })).toMatchObject({
    status: "passed",
    notes: [expect.stringMatching(/^Line 6: a type error .* not assignable to type 'number'/)],
  });
});

test("a check that does not parse is refused at its line", async () => {
  await expect(check(MONEY, "// check\n\nassert(1 2);")).rejects.toMatchObject({ line: 3 });
});
