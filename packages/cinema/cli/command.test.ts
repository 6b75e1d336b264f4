import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { expect, test } from "vitest";

test("with no arguments, a viewer of 14 is shown the bill", () => {
  expect(lab(["run", "cinema"]).stdout).toMatch(/12\+ +Spirited Away +✓.*\n16\+ +The Matrix +✗/);
});

test.each([
  ["2010", true],
  ["2011", false],
])("in 2026, for a viewer born in %s, 16+ is allowed: %s", (born, allowed) => {
  const args = ["--born", born, "--rating", "16+", "--year", "2026", "--json"];
  expect(lab(["run", "cinema", ...args]).json()).toMatchObject({ allowed });
});

test.each([
  [["--born", "2010"], /--rating/],
  [["--born", "2030", "--rating", "0", "--year", "2026"], /still to come/],
  [["--born", "2010", "--rating", "-1"], /^--rating: found "-1"/],
])("%j is refused with its reason", (args, reason) => {
  expect(lab(["run", "cinema", ...args])).toMatchObject(refusal(reason));
});

test("it takes what its snapshot says", () => expectUsage(["run", "cinema"]));
