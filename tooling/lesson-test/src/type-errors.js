import { fileURLToPath } from "node:url";
import ts from "typescript";

const GLOBALS = fileURLToPath(new URL("checks.d.ts", import.meta.url));

/** @type {ts.CompilerOptions} */
const OPTIONS = {
  strict: true,
  noImplicitOverride: true,
  target: ts.ScriptTarget.ES2023,
  lib: ["lib.es2023.d.ts"],
  types: [],
  skipDefaultLibCheck: true,
  noEmit: true,
};

/**
 * The checker only strips types, so they are checked here: the solution by itself, and the starter
 * with the checks appended, which shows that the checks call only what the starter declares.
 * @param {import("@lab/checker").Lesson} lesson
 * @returns {string[]}
 */
export function typeErrorsIn(lesson) {
  const { blocks } = lesson.suite("typescript");
  const modules = new Map([
    ["solution.ts", lesson.read("solution.ts")],
    ["starter.ts", lesson.starter("typescript")],
    ...blocks.map(({ line, source }) => {
      // The starter comes last, so that a check's lines keep their numbers.
      const text = `() => {${source}\n};\n${lesson.starter("typescript")}`;
      return /** @type {const} */ ([`checks-${line}.ts`, text]);
    }),
  ]);
  const host = ts.createCompilerHost(OPTIONS);
  const { readFile } = host;
  host.readFile = (name) =>
    modules.has(name) ? `${modules.get(name)}\nexport {};` : readFile(name);
  const program = ts.createProgram([GLOBALS, ...modules.keys()], OPTIONS, host);
  const messages = ts.getPreEmitDiagnostics(program).map((each) => ts.formatDiagnostic(each, host));
  return [...new Set(messages.map((message) => message.replace(/^checks-\d+/, "checks")))];
}
