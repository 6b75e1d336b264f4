import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ScratchCopy } from "@lab/scratch-copy";
import { afterAll, afterEach } from "vitest";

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

/** The tasks that `npm test -- FLAGS` would run or restore, each with its hash. */
export function plan(copy, ...flags) {
  const { scripts } = JSON.parse(readFileSync(join(copy.folder, "package.json"), "utf8"));
  const [, , ...args] = scripts.test.split(" ");
  const { tasks } = JSON.parse(tool(copy, "turbo", ...args, ...flags, "--dry=json").stdout);
  const real = tasks.filter(({ command }) => command !== "<NONEXISTENT>");
  return new Map(real.map(({ taskId, hash }) => [taskId.replace("@lab/", ""), hash]));
}
