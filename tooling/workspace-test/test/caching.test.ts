import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tool, workspace } from "./copy.ts";

const copy = workspace();
const exercises = readdirSync(join(copy.folder, "packages")).filter((name) =>
  existsSync(join(copy.folder, "packages", name, "lesson")),
);

function hashes() {
  const { tasks } = JSON.parse(tool(copy, "turbo", "run", "verify", "--dry=json").stdout);
  return new Map(tasks.map(({ taskId, hash }) => [taskId, hash]));
}

const before = hashes();

/** The exercises' tasks whose hashes an edit to this file changes. */
function rerunAfterEditing(path) {
  expect(existsSync(join(copy.folder, path))).toBe(true);
  copy.edit(path, (text) => `${text}\n`);
  return [...hashes()]
    .filter(([task, hash]) => before.get(task) !== hash)
    .map(([task]) => task.replace("@lab/", ""))
    .filter((task) => exercises.includes(task.split("#")[0]) && !task.endsWith("#verify"));
}

test("an edit to one exercise leaves all the others cached", () => {
  expect(exercises.length).toBeGreaterThanOrEqual(14);
  const rerun = rerunAfterEditing("packages/polar/src/index.ts");
  expect(rerun).toEqual(expect.arrayContaining(["polar#build", "polar#test"]));
  expect(rerun.filter((task) => !task.startsWith("polar#"))).toEqual([]);
});

test("an edit to a lesson reruns its proof, and no other", () => {
  const rerun = rerunAfterEditing("packages/mobs/lesson/mistakes.yaml");
  expect(rerun.filter((task) => task.endsWith("#test:lesson"))).toEqual(["mobs#test:lesson"]);
});

test("an edit to the checker reruns every proof, and rebuilds no exercise", () => {
  expect(rerunAfterEditing("packages/checker/src/guest/python/harness/laws.py").sort()).toEqual(
    exercises.map((id) => `${id}#test:lesson`).sort(),
  );
});

test("an edit to a preset rebuilds every exercise", () => {
  expect(rerunAfterEditing("tooling/tsconfig/library.json")).toEqual(
    expect.arrayContaining(exercises.map((id) => `${id}#build`)),
  );
});

test("what the cache restores is all that a build makes", () => {
  const build = (...flags) =>
    copy.run("pnpm", "exec", "turbo", "run", "build", "--filter=@lab/cli", ...flags);
  const dist = join(copy.folder, "apps/cli/dist");
  const contents = () =>
    readdirSync(dist, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => [entry.name, readFileSync(join(entry.parentPath, entry.name)).length])
      .sort();
  build();
  const own = ["--cache-dir=.turbo/own", "--cache=local:rw", "--only"];
  rmSync(dist, { recursive: true });
  expect(build(...own)).toContain("0 cached");
  const built = contents();
  rmSync(dist, { recursive: true });
  expect(build(...own)).toContain("FULL TURBO");
  expect(contents()).toEqual(built);
  const check = ["check", "packages/mobs/lesson/solution.ts", "--exercise", "mobs"];
  expect(copy.run(process.execPath, join(dist, "lab.js"), ...check)).toContain("Passed");
});
