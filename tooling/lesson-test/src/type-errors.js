import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const GLOBALS = fileURLToPath(new URL("checks.d.ts", import.meta.url));
const COMPILER = fileURLToPath(import.meta.resolve("@lab/tsconfig/tsc7.js"));
const FOLDER = ".generated/lesson-types";

const compilerOptions = {
  strict: true,
  noImplicitOverride: true,
  target: "ES2023",
  lib: ["ES2023"],
  types: [],
  skipDefaultLibCheck: true,
  noEmit: true,
  pretty: false,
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
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, text] of modules) writeFileSync(`${FOLDER}/${name}`, `${text}\nexport {};`);
  const project = { compilerOptions, files: [GLOBALS, ...modules.keys()] };
  writeFileSync(`${FOLDER}/tsconfig.json`, JSON.stringify(project));
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMPILER], {
    cwd: FOLDER,
    encoding: "utf8",
  });
  if (status === 0) return [];
  const messages = `${stdout}${stderr}`.trim().split(/\n(?=\S)/);
  return [...new Set(messages.map((message) => message.replace(/^checks-\d+/, "checks")))];
}
