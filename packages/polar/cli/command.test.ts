import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { expect, test } from "vitest";

test("with no arguments, the statement's sum is shown", () => {
  expect(lab(["run", "polar"]).stdout).toMatch(/= +\(r = 1\.414\d+, φ = 45\)/);
});

test("an angle may be negative, and a comma decimal", () => {
  expect(lab(["run", "polar", "1@-90", "0,5@630°", "--json"]).json()).toEqual({ r: 1.5, phi: 270 });
});

test.each([
  [["-1@0"], /^r must be/],
  [["1@"], /expected R@PHI/],
  [["1@1e999"], /^phi must be/],
])("%j is refused with its reason", (args, reason) => {
  expect(lab(["run", "polar", ...args])).toMatchObject(refusal(reason));
});

test("it takes what its snapshot says", () => expectUsage(["run", "polar"]));
