import { join } from "node:path";
import { lab, scratch } from "@lab/cli-kit/testing/lab.ts";
import { expect, test } from "vitest";
import { readClass } from "../src/grading/class.ts";

const MOB = "class Mob:\n    pass\n";
const files = { "class/x/ann.py": MOB, "class/x/bob.py": MOB, "class/y/mobs.py": MOB };

test("an unclear layout stops the grading, and names the flag that settles it", () => {
  const { status, stdout, stderr } = lab(["grade", "class"], { files });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("--layout group/student: the students are ann (x/ann.py), bob");
});

test("the flag settles it", () => {
  const { stdout } = lab(["grade", "class", "--layout", "student", "--json"], { files });
  expect(JSON.parse(stdout).students.map(({ student }) => student)).toEqual(["x", "y"]);
});

test("how the folders were read is told before any grading", async () => {
  const said = [];
  const context = { warn: ({ en }) => said.push(en) };
  await readClass([join(scratch(files), "class")], { layout: "student" }, undefined, context);
  expect(said).toEqual([expect.stringContaining("class: the students are x (x/), y (y/)")]);
});
