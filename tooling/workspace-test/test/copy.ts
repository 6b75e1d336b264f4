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
