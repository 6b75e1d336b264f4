import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { plan, workspace } from "./copy.ts";

const copy = workspace();
const exercises = readdirSync(join(copy.folder, "packages")).filter((name) =>
  existsSync(join(copy.folder, "packages", name, "lesson")),
);

const before = plan(copy);
copy.env.TURBO_SCM_BASE = "main";

/** The tasks whose hashes an edit to this file changes. */
function staleAfterEditing(path) {
  expect(existsSync(join(copy.folder, path))).toBe(true);
  copy.edit(path, (text) => `${text}\n`);
  return [...plan(copy)].filter(([task, now]) => before.get(task) !== now).map(([task]) => task);
}

const ofExercises = (tasks) => tasks.filter((task) => exercises.includes(task.split("#")[0]));
const rerunAfterEditing = (path) => ofExercises(staleAfterEditing(path));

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

test.each([
  ["README.md", "cli#test"],
  ["docs/lessons.md", "cli#test"],
  ["docs/examples/gradescope/run_autograder", "cli#test"],
  ["biome.json", "//#lint"],
  ["packages/mobs/lesson/solution.py", "python-lint#lint:python"],
  ["packages/arcade/src/index.ts", "snow#test"],
  ["tooling/generator/turbo/generators/config.ts", "workspace-test#test"],
])("an edit to %s reruns %s, and --affected leaves out nothing that is stale", (path, reader) => {
  const stale = staleAfterEditing(path);
  expect(stale).toContain(reader);
  expect([...plan(copy, "--affected").keys()]).toEqual(expect.arrayContaining(stale));
});

test("after an edit to one exercise, --affected tests no other", () => {
  staleAfterEditing("packages/polar/src/index.ts");
  const chosen = ofExercises([...plan(copy, "--affected").keys()]);
  expect(chosen.filter((task) => task.endsWith("#test"))).toEqual(["polar#test"]);
});

test("what the cache restores is all that a build makes", () => {
  const build = (...flags) =>
    copy.run("pnpm", "exec", "turbo", "run", "build", "--filter=@lab/cli", ...flags);
  const dist = join(copy.folder, "apps/cli/dist");
  const contents = () =>
    readdirSync(dist, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [path, hash("sha1", readFileSync(path))])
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
