import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { expect, test } from "vitest";

test("with no arguments, an example is shown as a fraction, a mixed number and a decimal", () => {
  expect(lab(["run", "rational"]).stdout).toContain("= -11/3\n= -3 2/3\n= -3.(6)\n");
});

test.each([
  [["-1/2 + 1/8"], "-3/8", -0.375],
  [["-1", "1/2", "-", "-(1/2)"], "-1", -1],
  [["--1/2"], "1/2", 0.5],
  [["--", "-1/2"], "-1/2", -0.5],
])("%j is an expression, not a flag", (args, value, float) => {
  expect(lab(["run", "rational", "--json", ...args]).json()).toEqual({ value, float });
});

test("a sum of 100,000 terms is read from standard input", () => {
  const input = Array(100_000).fill("1/8").join(" +\r\n");
  expect(lab(["run", "rational", "-", "--json"], { input }).json().value).toBe("12500");
});

test("a mistake far along a line of standard input is shown in an excerpt", () => {
  const { stderr } = lab(["run", "rational", "-"], { input: `1 +\n${"1 + ".repeat(500)}x + 1` });
  const [message, excerpt, caret] = stderr.split("\n");
  expect(message).toMatch(/^stdin:2:2001: found "x"/);
  expect([excerpt.length < 80, excerpt[caret.indexOf("^")]]).toEqual([true, "x"]);
});

test.each([
  [["1 + * 2"], /^column 5: .*\n {2}1 \+ \* 2\n {6}\^\n$/],
  [["1/0", "--lang", "ru"], /деление на ноль/],
  [["9^9^9^9"], /the limit is/],
  [["-1/2", "--jsno"], /Did you mean --json/],
])("%j is refused with its reason", (args, reason) => {
  expect(lab(["run", "rational", ...args])).toMatchObject(refusal(reason));
});

test("it takes what its snapshot says", () => expectUsage(["run", "rational"]));
