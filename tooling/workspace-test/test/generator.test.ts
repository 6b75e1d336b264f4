import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./copy.ts";

const copy = workspace();
const turbo = (...args) => copy.run("pnpm", "exec", "turbo", ...args);
const lab = (...args) => copy.run(process.execPath, "apps/cli/dist/lab.js", ...args, "--lang=en");

test("a generated exercise edits no source, passes its checks, and is in both apps", () => {
  turbo("gen", "exercise", "--args", "piggy-bank");
  const edited = copy.run("git", "diff", "--name-only").trim().split("\n");
  expect(edited).toEqual(["apps/cli/package.json", "apps/web/package.json", "pnpm-lock.yaml"]);

  const apps = ["cli", "web"].flatMap((app) => [`@lab/${app}#build`, `@lab/${app}#typecheck`]);
  turbo(
    "run",
    "@lab/piggy-bank#verify",
    "//#verify:workspace",
    ...apps,
    "--output-logs=errors-only",
  );
  copy.run(
    "pnpm",
    "--filter=./apps/*",
    "--workspace-concurrency=1",
    "exec",
    "vitest",
    "run",
    "piggy-bank",
    "usage",
  );

  expect(lab("list")).toContain("piggy-bank");
  expect(lab("check", "packages/piggy-bank/lesson/solution.ts")).toContain("Passed");
  expect(readdirSync(join(copy.folder, "apps/web/dist/assets")).join()).toContain("piggy-bank");
}, 1_200_000);

test("a name that is taken, or is no package name, is refused", () => {
  for (const name of ["mobs", "Piggy Bank"]) {
    expect(copy.attempt("pnpm", "exec", "turbo", "gen", "exercise", "--args", name).ok).toBe(false);
  }
  expect(copy.run("git", "status", "--porcelain")).toBe("");
});
