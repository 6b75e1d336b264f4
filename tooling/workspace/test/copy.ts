import { readdirSync, readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, afterEach } from "vitest";
import { ScratchCopy } from "../src/scratch-copy.js";

const IDLE = fileURLToPath(new URL("idle", import.meta.url));

/** A copy of the workspace for one file's tests. Each test's edits are undone after it. */
export function workspace() {
  const copy = new ScratchCopy();
  copy.borrowCache();
  afterEach(() => copy.revert());
  afterAll(() => copy.remove());
  return copy;
}

/** Runs one of the workspace's own tools. pnpm would stop first to install what a test declared. */
export const tool = (copy, name, ...args) => copy.attempt(`node_modules/.bin/${name}`, ...args);

function testArguments(copy) {
  const { scripts } = JSON.parse(readFileSync(join(copy.folder, "package.json"), "utf8"));
  return scripts.test.split(" ").slice(2);
}

const short = (taskId) => taskId.replace("@lab/", "");
const real = (tasks) => tasks.filter(({ command }) => command !== "<NONEXISTENT>");

/** The tasks that `npm test -- FLAGS` would choose. */
export function chosen(copy, ...flags) {
  const { stdout } = tool(copy, "turbo", ...testArguments(copy), ...flags, "--dry=json");
  return real(JSON.parse(stdout).tasks).map(({ taskId }) => short(taskId));
}

/**
 * The hash of each task of `npm test`. A dry run lacks those that wait for a build, so this is a
 * real run, with a cache of its own and a pnpm that does nothing.
 */
export function hashes(copy) {
  const { env } = copy;
  const runs = join(copy.folder, ".turbo/runs");
  rmSync(runs, { recursive: true, force: true });
  copy.env = { ...env, PATH: IDLE + delimiter + env.PATH };
  const own = ["--cache-dir=.turbo/idle", "--cache=local:rw", "--summarize"];
  copy.run("node_modules/.bin/turbo", ...testArguments(copy), ...own);
  copy.env = env;
  const { tasks } = JSON.parse(readFileSync(join(runs, readdirSync(runs)[0]), "utf8"));
  return new Map(real(tasks).map(({ taskId, hash }) => [short(taskId), hash]));
}
