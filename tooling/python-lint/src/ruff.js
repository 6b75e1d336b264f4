// `ruff.js [--write] [FOLDER]`: lints Python files and checks their formatting, or formats them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { globSync } from "tinyglobby";

// Ruff is done in a second, and V8 would spend seven more on optimising it.
setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
const { PositionEncoding, Workspace } = await import("@astral-sh/ruff-wasm-nodejs");

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/**
 * A lesson's checks are tests, in blocks that are appended to a program: they need no annotations,
 * use names from that program, import where they start, and keep a directive on one line.
 */
const NOT_FOR_CHECKS = /^(ANN|F821|F811|E402|E501)/;

const ruff = new Workspace(
  {
    "line-length": 100,
    "target-version": "py312",
    lint: {
      select: ["E", "F", "W", "I", "B", "UP", "SIM", "ANN"],
      ignore: ["ANN401", "UP040", "UP046", "UP047"],
    },
  },
  PositionEncoding.Utf16,
);

/**
 * @param {string} path
 * @returns {string[]}
 */
function problemsIn(path) {
  const file = join(ROOT, path);
  if (process.argv.includes("--write"))
    writeFileSync(file, ruff.format(readFileSync(file, "utf8")));
  const source = readFileSync(file, "utf8");
  /** @type {import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
  const all = ruff.check(source);
  const found = all.filter(
    ({ code }) => !(/\/checks(-game)?\.py$/.test(path) && NOT_FOR_CHECKS.test(code ?? "")),
  );
  if (found.length === 0 && ruff.format(source) !== source) {
    return [`${path}: not formatted; run npm run format`];
  }
  return found.map((each) => `${path}:${each.start_location.row}: ${each.code} ${each.message}`);
}

const folder = process.argv.slice(2).find((each) => each !== "--write") ?? "packages";
const paths = globSync(`${folder}/**/*.py`, { cwd: ROOT, ignore: ["**/node_modules", "**/dist"] });
const problems = paths.flatMap(problemsIn);
console.log([...problems, `Ruff: ${paths.length} files, ${problems.length} problems`].join("\n"));
process.exitCode = problems.length > 0 ? 1 : 0;
