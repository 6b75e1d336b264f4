import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";

/** The whole `lab` in the app's tests, and one command in an exercise's. */
export const LAB = inject("lab");
export const ENV = { ...process.env, LC_ALL: "C", NO_COLOR: "1" };

/** A folder with these files, removed when the test ends. */
export function scratch(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), "lab-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

/** Runs the built `lab` as a user would, in a folder that holds `files`. */
export function lab(args, { files, dir = scratch(files), input, env } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [LAB, ...args], {
    cwd: dir,
    env: { ...ENV, ...env },
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return {
    status,
    stdout,
    stderr,
    dir,
    json: () => JSON.parse(stdout),
    read: (path) => readFileSync(join(dir, path), "utf8"),
  };
}

/** What bad arguments or input must give: status 2, the reason, and no answer. */
export function refusal(reason: RegExp | string) {
  const stderr = typeof reason === "string" ? reason : expect.stringMatching(reason);
  return { status: 2, stdout: "", stderr };
}
