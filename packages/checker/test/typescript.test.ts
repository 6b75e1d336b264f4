import { expect, test } from "vitest";
import { checking } from "./checking.ts";

const check = checking("typescript");

const ANIMALS = `interface Loud {
  sound(): string;
}
export class Animal implements Loud {
  sound(): string { return "..."; }
  greet(): string { return this.sound() + "!"; }
}
class Fish extends Animal {}
export default class Cat extends Animal {
  override sound(): string { return "мяу"; }
}
`;
const CHECKS = `//!requires Animal: greet, sound
//!requires Fish
// check
assertEqual([new Fish().greet(), new Cat().greet()], ["...!", "мяу!"]);`;
const edited = (from, to) => ANIMALS.replace(from, to);

test("a right program passes, exported or not, with its class tree", async () => {
  expect(await check(`${ANIMALS}export { Fish };`, CHECKS)).toMatchObject({
    status: "passed",
    callPath: ["Fish.greet", "Animal.greet", "Animal.sound"],
    classes: [{ name: "Animal", line: 4 }, { name: "Fish" }, { name: "Cat", overrides: ["sound"] }],
  });
});

test("a failed comparison shows the call, both values and the method behind it", async () => {
  const { first } = await check(ANIMALS, '// check\nassert((new Cat().greet()) === "гав!");');
  expect(first.line).toBe(10);
  expect(first.message).toContain('Call: new Cat().greet()\nExpected: "гав!"\nGot: "мяу!"');
});

test.each([
  ["printing", `${ANIMALS}console.log("отладка", [1]);`, /print nothing.*отладка \[ 1 \]/s, 12],
  ["a crash", edited('return "..."', 'throw new RangeError("нет")'), /RangeError: нет/, 5],
  ["a syntax error", edited("Fish extends", "Fish extend"), /^Syntax error/, 8],
  [
    "an alias",
    edited("class Fish extends Animal {}", "const Fish = Animal;"),
    /not declare Fish/,
    undefined,
  ],
  ["a replaced method", `${ANIMALS}Animal.prototype.sound = () => "...";`, /replaced/, 5],
  [
    "a host module",
    `import net from "node:net";\nnet.connect();\n${ANIMALS}`,
    /sandbox \(node:net\)/,
    2,
  ],
  ["recursion", edited('return "..."', "return this.greet()"), /recursion/, expect.any(Number)],
  [
    "a learner's own assertEqual",
    `${edited("мяу", "гав")}function assertEqual() {}`,
    /Got/,
    undefined,
  ],
])("%s fails with its own message and line", async (_name, source, message, line) => {
  const { status, first } = await check(source, CHECKS);
  expect([status, first.line]).toEqual(["failed", line]);
  expect(first.message).toMatch(message);
});

test.each([
  ["for (;;) try { for (;;); } catch {}", { blockSeconds: 0.5 }, /Out of time/],
  ['for (;;) try { console.log("x".repeat(99)); } catch {}', {}, /Too much output/],
  ["const held = []; for (;;) held.push(new Uint8Array(1e6));", { memoryMb: 16 }, /Out of memory/],
  ["const held = []; for (;;) held.push({ a: [held.length] });", { memoryMb: 8 }, /Out of memory/],
])("%s meets its limit", async (source, limits, message) => {
  expect((await check(source, undefined, { limits })).first.message).toMatch(message);
});

test("nothing of the host is in reach, and nothing is left for the next program", async () => {
  await check("Array.prototype.left = globalThis.left = 1;");
  const checks = `// check
const names = ["require", "fetch", "std", "os", "WebAssembly", "left"];
assertEqual(names.filter((name) => name in globalThis), []);
assertEqual([[].left, process.env], [undefined, {}]);`;
  expect((await check("0;", checks)).first.message).toBe("");
});

test("in lenient mode a demo may print and throw, and a package that is not there is unchecked", async () => {
  const demo = `${ANIMALS}console.log(1);\nthrow new Error("нет");`;
  expect(await check(demo, CHECKS, { strict: false })).toMatchObject({
    status: "passed",
    notes: [expect.stringMatching(/^Line 13: .*Error: нет/)],
  });
  expect((await check(`import _ from "lodash";\n_();`, CHECKS)).status).toBe("unchecked");
});

test("a law's counterexample is the smallest, as code to paste", async () => {
  const source =
    "const total = (numbers: number[]) => [...new Set(numbers)].reduce((a, b) => a + b, 0);";
  const checks = `// check
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
lab.law({ numbers: lab.listOf(lab.integer(-5, 5)) }, ({ numbers }) => {
  assertEqual(total(numbers), sum(numbers));
});`;
  expect((await check(source, checks)).first.feedback.example).toMatch(
    /^import assert .*\nassert.deepEqual\(total\(\[1, 1\]\), 2\);$/,
  );
});

test("a whole run calls solve with the texts and a seed, within its own seconds", async () => {
  const source =
    "function solve(a = '', b = '') { while (a === 'loop'); return a + b + Math.random(); }";
  const checks = `// check
const output = (seed) => lab.run({ files: { a: "x", b: "y" }, seed }).output;
assert(output(1).startsWith("xy0.") && output(1) === output(1) && output(1) !== output(2));
assert(!lab.run({ files: { a: "loop" }, seconds: 0.1 }).finished);`;
  expect((await check(source, checks)).first.message).toBe("");
});
