import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { Checker, parseChecks } from "../src/index.ts";
import { nodeHost } from "../src/node/index.ts";

export const runtimeFolder = fileURLToPath(new URL("../dist/runtime", import.meta.url));

/** A folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "lab-checker-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** One for all the files that a process runs, which stays warm. Its sandboxes end with the process. */
export const warm = new Checker(nodeHost({ runtimeFolder }));

/** Checks programs in one language. `first` is the first check's result. */
export function checking(runtime, checker = warm) {
  const anything = runtime === "python" ? "# check\npass" : "// check\nassert(true);";
  return async (
    source,
    checks = anything,
    { strict = true, judge, starter, limits, ...options } = {},
  ) => {
    const program = typeof source === "string" ? { runtime, source } : source;
    const blocks = parseChecks(checks, runtime, "checks.txt");
    // No test is about speed, so only the tests of time limits leave a slow machine short of time.
    const patient = { blockSeconds: 60, totalSeconds: 150, ...limits };
    const report = await checker.check(
      program,
      { blocks, strict, judge, starter, limits: patient },
      options,
    );
    return { ...report, first: report.checks[0] };
  };
}
