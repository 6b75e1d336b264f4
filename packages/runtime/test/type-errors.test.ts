import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { Runner, typeErrorsOf } from "../src/index.ts";
import { nodeHost } from "../src/node/index.ts";

const runtimeFolder = fileURLToPath(new URL("../dist/sandbox", import.meta.url));
const runner = new Runner(nodeHost({ runtimeFolder }));
afterAll(() => runner.close());

const errorsIn = (source, files = {}, language = "en") =>
  typeErrorsOf(runner, { runtime: "typescript", source, files }, { language });

test("an error has its file, its place and the compiler's words, in either language", async () => {
  const files = {
    "part.ts": 'export const n: number = "text";\nexport const f = (a: string) => a;',
  };
  const source = "import { f } from './part';\nf(1);";
  expect(await errorsIn(source, files)).toMatchObject([
    { file: "solution.ts", line: 2, from: source.length - 3, to: source.length - 2, code: 2345 },
    { file: "part.ts", line: 1, text: "Type 'string' is not assignable to type 'number'." },
  ]);
  expect((await errorsIn(source, files, "ru"))[1].text).toMatch(/^Тип "string"/);
  expect((await errorsIn("let a: A;"))[0].text).toBe("Cannot find name 'A'.");
});

test.each([
  ["function f(a) {}", 7006],
  ["class A { n: number; }", 2564],
  ["abstract class A {}\nnew A();", 2511],
  ["class A { private n = 1; }\nnew A().n;", 2341],
  ["console.lg(1);", 2339],
  ["import { a } from './nowhere';", 2307],
  ["const n: number = '';\nf(1 2);", 1005],
])("%s is error %i", async (source, code) => {
  expect((await errorsIn(source)).map((each) => each.code)).toEqual([code]);
});

test("what is right in Node is no error, though its packages' types are not here", async () => {
  const source = `import { createInterface, type Interface } from "node:readline";
import _ from "lodash";
import data from "./data.json";
import { old } from "./old.js";
const rl: Interface = createInterface({ input: process.stdin });
rl.question("?", (answer) => console.log(answer, _.map(data, ({ a }) => a), old(1)));
const prompt = require("prompt-sync")();
const name = "a";
class Event {}
const timer: NodeJS.Timeout = setTimeout(() => clearTimeout(timer), 1);
console.table(structuredClone([2, 1]).toSorted());
await new Promise((wake) => setTimeout(wake, 1));
function logged(target: object, key: string, descriptor: PropertyDescriptor) {}
class A { @logged f() {} }`;
  const files = { "data.json": "[]", "old.js": "export const old = (a) => a.b;" };
  expect(await errorsIn(source, files)).toEqual([]);
});

test("there are a hundred at most", async () => {
  expect(await errorsIn("a;\n".repeat(500))).toHaveLength(100);
});
