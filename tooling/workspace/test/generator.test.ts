import { expect, test } from "vitest";
import { workspace } from "./copy.ts";

const copy = workspace();
const exec = (...args) => copy.run("pnpm", "exec", ...args);
const turbo = (...args) => exec("turbo", ...args);
const lab = (...args) => copy.run(process.execPath, "apps/cli/dist/lab.js", ...args, "--lang=en");
const vitest = (app, ...args) =>
  copy.run("pnpm", `--filter=@lab/${app}`, "exec", "vitest", "run", ...args);

/** Not the manual's piggy-bank: whoever has followed the manual already has one. */
const ID = "scratch-sample";

test("a generated exercise lives in one folder, passes its checks, and is in both apps", () => {
  turbo("gen", "exercise", "--args", ID);
  expect(copy.run("git", "status", "--porcelain").trimEnd().split("\n")).toEqual([
    " M apps/cli/package.json",
    " M apps/web/package.json",
    " M pnpm-lock.yaml",
    `?? packages/${ID}/`,
  ]);

  // All of `npm test` that can see the new exercise. The rest would take as long again.
  const own = [`@lab/${ID}#verify`, "@lab/cli#build", "@lab/web#build"];
  turbo("run", ...own, "//#check:boundaries", "--output-logs=errors-only");
  const folder = `packages/${ID}`;
  exec("biome", "check", "--error-on-warnings", folder);
  exec("knip", "--workspace", folder);
  exec("node", "tooling/python-lint/src/ruff.js", folder);
  // Pyright also passes when it finds no file.
  const types = ["--filter=@lab/python-lint", "run", "typecheck:lessons", "--stats", "--verbose"];
  expect(copy.run("pnpm", ...types)).toContain(`${folder}/lesson/solution.py`);
  expect(vitest("web", "pages", `--testNamePattern=${ID}`)).toMatch(/Tests +1 passed/);

  expect(lab("run", ID)).toContain("2 + 3 = 5");
  expect(lab("check", `packages/${ID}/lesson/solution.ts`)).toContain("Passed");
}, 1_200_000);

test("a name that is taken, or is no package name, is refused", () => {
  for (const name of ["mobs", "Piggy Bank"]) {
    expect(copy.attempt("pnpm", "exec", "turbo", "gen", "exercise", "--args", name).ok).toBe(false);
  }
  expect(copy.run("git", "status", "--porcelain")).toBe("");
});
