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

/** Checks programs in one language on one warm checker. `first` is the first check's result. */
export function checking(runtime, host = nodeHost({ runtimeFolder })) {
  const checker = new Checker(host);
  afterAll(() => checker.close());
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
