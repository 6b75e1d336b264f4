import { files as lesson } from "@lab/bouquet/lesson";
import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { testSavedForms } from "@lab/cli-kit/testing/samples.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { expect, test } from "vitest";

const bouquet = (...args) => lab(["run", "bouquet", ...args]);

// The sample's five dearest unopened asters, and its two dearest open ones.
const SAMPLE_PRICE = 80 + 80 + 75 + 70 + 70 + 95 + 90;

test("with no arguments, the sample's bouquet is drawn and priced", () => {
  expect(bouquet().stdout).toMatch(new RegExp(` ⚘{7}\n[^]*bouquet: Астра, ${SAMPLE_PRICE} ₽`));
  expect(bouquet("--json").json()).toMatchObject({
    possible: true,
    kind: "Астра",
    price: SAMPLE_PRICE,
  });
});

test("the size, the colour and the minimum are flags", () => {
  expect(bouquet("--min-unopened", "4", "--json").json()).toMatchObject({
    kind: "Фрезия",
    price: 4 * 140 + 3 * 150,
  });
  expect(bouquet("--size", "1", "--color", "ЖЕЛТЫЙ", "--json").json()).toMatchObject({
    kind: "Нарцисс",
    price: 65,
  });
});

test("an order that cannot be filled is an answer, not an error", () => {
  expect(bouquet("--size", "11", "--json").json()).toEqual({ possible: false, oddUnopened: 7 });
  expect(bouquet("--size", "11", "--lang", "ru")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/не собрать.*: 7\n$/),
  });
});

test.each([
  [["--size", "0"], /^--size: found "0"/],
  [["--min-unopened", "8"], /of 7 cannot hold 8/],
])("%j is refused", (flags, reason) => {
  expect(bouquet(...flags)).toMatchObject(refusal(reason));
});

test("a huge bouquet is cut short, and a name cannot steer the terminal", () => {
  const input =
    "Цветок:\n название: \x1b[2J\n цвет: фиолетовый\n распустился: нет\n цена: 1\n".repeat(500);
  const { stdout } = lab(["run", "bouquet", "-", "--size", "500"], { input });
  expect(stdout).toMatch(/… and 475 more\n\n.*\\x1b\[2J, 500 ₽/);
  expect(stdout).not.toContain("\x1b");
});

test("it takes what its snapshot says", () => expectUsage(["run", "bouquet"]));

testSavedForms("bouquet", lesson, ["flowers.txt"]);
