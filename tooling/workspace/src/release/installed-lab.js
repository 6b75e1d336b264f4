import { match, ok, strictEqual } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scratch-copy.js";

/**
 * Makes an empty project, installs `args` in it with npm, and returns a way to run commands there.
 * @param {string} folder
 * @param {string[]} args
 * @returns {(command: string, ...args: string[]) => string}
 */
export function freshProject(folder, args) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  // As in a user's shell: nothing of the package manager that runs this script.
  const isOurs = /^(npm_(?!config_(registry|cache)$)|LAB_LAUNCHED|INIT_CWD|NODE_PATH)/;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !isOurs.test(name)),
  );
  /** @type {(command: string, ...rest: string[]) => string} */
  const run = (command, ...rest) =>
    execFileSync(command, rest, { cwd: folder, env, encoding: "utf8" });
  run("npm", "install", ...args);
  return run;
}

/**
 * The installed `lab` must run an exercise, a program in each language and a game, check a solution,
 * grade a folder and make a site.
 * @param {string} folder
 * @param {(command: string, ...args: string[]) => string} run
 */
export function useLab(folder, run) {
  /** @type {(...args: string[]) => string} */
  const lab = (...args) => run(join(folder, "node_modules/.bin/lab"), ...args, "--json");
  for (const name of ["solution.py", "solution.ts", "starter.py"]) {
    cpSync(join(ROOT, "packages/mobs/lesson", name), join(folder, "class", name));
  }
  match(lab("run", "rational", "1/2 + 1/3"), /"5\/6"/);
  strictEqual(JSON.parse(lab("check", "class/solution.py", "--exercise", "mobs")).status, "passed");
  /** @type {{ submissions: { status: string }[] }} */
  const { submissions } = JSON.parse(lab("grade", "class"));
  strictEqual(
    submissions
      .map(({ status }) => status)
      .sort()
      .join(),
    "failed,passed,passed",
  );

  writeFileSync(join(folder, "sum.py"), "print(2 + 3)");
  writeFileSync(join(folder, "sum.ts"), "const sum: number = 2 + 3;\nconsole.log(sum);");
  for (const file of ["sum.py", "sum.ts"]) strictEqual(JSON.parse(lab("run", file)).output, "5\n");

  cpSync(join(ROOT, "packages/snow/lesson/solution-game.py"), join(folder, "game.py"));
  const game = JSON.parse(lab("run", "game.py", "--frames", "10", "--record", "replay.html"));
  strictEqual(game.frames, 10);
  match(readFileSync(join(folder, "replay.html"), "utf8"), /<game-replay/);

  lab("site", "public", "--exercise", "mobs");
  const site = readdirSync(join(folder, "public"), { recursive: true, encoding: "utf8" });
  ok(site.includes("index.html") && site.some((path) => path.endsWith("pyodide.asm.wasm")));
}
