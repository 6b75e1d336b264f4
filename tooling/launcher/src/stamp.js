import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

const NOT_SOURCE = /^(\.|node_modules$|dist$|__pycache__$)/;

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    });
}

/**
 * A digest of the sizes and dates of the workspace's files, which takes milliseconds to make.
 * @param {RegExp} inputs
 * @returns {string}
 */
function fingerprint(inputs) {
  const paths = [
    ...["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"].map((name) => join(ROOT, name)),
    ...["apps", "packages", "tooling"].flatMap((name) => filesIn(join(ROOT, name))),
  ];
  const hash = createHash("sha1");
  for (const path of paths.filter((each) => inputs.test(each))) {
    const stats = statSync(path, { throwIfNoEntry: false });
    hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

/**
 * Does `work`, unless `output` is there and no input has changed since the work last succeeded.
 * @param {{ name: string, inputs: RegExp, output: string }} step
 * @param {() => void} work
 */
export function unlessFresh({ name, inputs, output }, work) {
  const stamp = join(ROOT, "node_modules/.cache/launcher", name);
  const current = fingerprint(inputs);
  const done = existsSync(join(ROOT, output)) && existsSync(stamp);
  if (done && readFileSync(stamp, "utf8") === current) return;
  work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}
