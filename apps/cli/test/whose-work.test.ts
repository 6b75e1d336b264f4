import { lab } from "@lab/cli-kit/testing/lab.ts";
import { expect, test } from "vitest";

const MOB = "class Mob:\n    pass\n";
const files = { "class/x/ann.py": MOB, "class/x/bob.py": MOB, "class/y/mobs.py": MOB };

test("an unclear layout stops the grading, and names the flag that settles it", () => {
  const { status, stdout, stderr } = lab(["grade", "class"], { files });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("--layout group/student: the students are ann (x/ann.py), bob");
});

test("how the folders were read is told apart from the JSON", () => {
  const args = ["grade", "class", "--layout", "student", "--json"];
  const { stdout, stderr } = lab(args, { files });
  expect(JSON.parse(stdout).students.map(({ student }) => student)).toEqual(["x", "y"]);
  expect(stderr).toContain("class: the students are x (x/), y (y/)");
});
