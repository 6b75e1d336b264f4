import { lab } from "@lab/cli-kit/testing/lab.ts";
import { testSavedForms } from "@lab/cli-kit/testing/samples.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { files as lesson } from "@lab/snowman/lesson";
import { expect, test } from "vitest";

const ball = (rolls) => `${"катать\n".repeat(rolls)}положить\n`;
const snowman = (input, ...flags) => lab(["run", "snowman", "-", ...flags], { input });

test("with no arguments, the sample's snowmen are drawn over their heights", () => {
  // Radii 26, 18, 12; then 32, 24, 16, 10; then 20, 14.
  expect(lab(["run", "snowman"]).stdout).toMatch(/█.*\n─+\n +112 cm +164 cm +68 cm\n/);
  const figures = { count: 3, tallest: 164, widest: 64, mostBalls: 4 };
  expect(lab(["run", "snowman", "--json"]).json()).toEqual(figures);
});

test("the figures are labelled in Russian too", () => {
  expect(snowman(ball(2), "--lang", "ru").stdout).toMatch(/Снеговиков +1\nСамый высокий +24 см/);
});

test("warnings go to standard error with their lines, and only the first ten", () => {
  const { status, json, stderr } = snowman("положить\n".repeat(25), "--json");
  expect([status, json().count]).toEqual([0, 0]);
  expect(stderr).toMatch(/^(stdin:\d+: warning: there is no ball.*\n){10}… and 15 more\n$/);
});

test.each([
  ["many", ball(1).repeat(1000)],
  ["a giant beside a dwarf", ball(1) + ball(50_000)],
  ["a tower", Array.from({ length: 200 }, (_, below) => ball(200 - below)).join("")],
])("the drawing fits a screen: %s", (_name, input) => {
  const { stdout } = snowman(input);
  expect(stdout).toMatch(/^(.{0,80}\n){8,28}$/);
});

test("it takes what its snapshot says", () => expectUsage(["run", "snowman"]));

testSavedForms("snowman", lesson, ["snowman.txt"]);
