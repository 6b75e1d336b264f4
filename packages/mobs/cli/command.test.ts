import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { expect, test } from "vitest";

test("with no arguments, the statement's wave is shown", () => {
  expect(lab(["run", "mobs"]).stdout).toMatch(/Creeper Крипер \(20 hp\) +60 .*\nTotal +85/);
});

test("kinds are read in any case and in Russian", () => {
  const { json } = lab([
    "run",
    "mobs",
    "ZOMBIE:z:1:20",
    "скелет:s:1:20",
    "--armor",
    "25",
    "--json",
  ]);
  expect(json()).toMatchObject({ attacks: [0, 8], total: 8 });
});

test.each([
  ["zombi:z:1:1", /Did you mean zombie/],
  ["zombie:z:1", /KIND:NAME:HP:POWER/],
  ["zombie:z:-1:1", /^hp: found "-1"/],
  ["zombie::1:1", /^name must be/],
])("%s is refused with its reason", (mob, reason) => {
  expect(lab(["run", "mobs", mob])).toMatchObject(refusal(reason));
});

test("it takes what its snapshot says", () => expectUsage(["run", "mobs"]));
