import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./copy.ts";

const copy = workspace();
const turbo = (...args) => copy.run("pnpm", "exec", "turbo", ...args);
const lab = (...args) => copy.run(process.execPath, "apps/cli/dist/lab.js", ...args, "--lang=en");
const vitest = (app, ...args) =>
  copy.run("pnpm", `--filter=@lab/${app}`, "exec", "vitest", "run", ...args);

/** Not the manual's piggy-bank: whoever has followed the manual already has one. */
const ID = "scratch-sample";

test("a generated exercise edits no source, passes its checks, and is in both apps", () => {
  turbo("gen", "exercise", "--args", ID);
  const edited = copy.run("git", "diff", "--name-only").trim().split("\n");
  expect(edited).toEqual(["apps/cli/package.json", "apps/web/package.json", "pnpm-lock.yaml"]);

  // All of `npm test` that can see the new exercise. The rest would take as long again.
  const apps = ["cli", "web"].flatMap((app) => [`@lab/${app}#build`, `@lab/${app}#typecheck`]);
  const tasks = [`@lab/${ID}#verify`, "//#verify:workspace", "@lab/cli#test:package", ...apps];
  turbo("run", ...tasks, "--output-logs=errors-only");
  expect(vitest("cli", ID, "usage", "habits")).toMatch(/Test Files +3 passed/);
  expect(vitest("web", ID, "home", "budget")).toMatch(/Test Files +3 passed/);
  expect(vitest("web", "lessons", `--testNamePattern=${ID}`)).toMatch(/Tests +1 passed/);

  expect(lab("list")).toContain(ID);
  expect(lab("check", `packages/${ID}/lesson/solution.ts`)).toContain("Passed");
  expect(readdirSync(join(copy.folder, "apps/web/dist/assets")).join()).toContain(ID);
}, 1_200_000);

test("a name that is taken, or is no package name, is refused", () => {
  for (const name of ["mobs", "Piggy Bank"]) {
    expect(copy.attempt("pnpm", "exec", "turbo", "gen", "exercise", "--args", name).ok).toBe(false);
  }
  expect(copy.run("git", "status", "--porcelain")).toBe("");
});
