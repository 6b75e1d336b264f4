import { afterAll, describe, expect, test } from "vitest";
import { Checker, parseChecks } from "../dist/index.js";
import { nodeHost } from "../dist/node.js";

const checker = new Checker(nodeHost());
afterAll(() => checker.close());

/** The program prints its input, so each case is `[what is printed, the right answer]`. */
const RUNTIMES = {
  python: {
    source: 'print(open("out.txt").read())',
    checks: (cases, centimetres) => `#!program
# check
figure = lab.figure("Сумма", "The total", centimetres=${centimetres ? "True" : "False"})
for text, value in ${JSON.stringify(cases)}:
    figure.expect(lab.run({"out.txt": text}), value, "Because.")
figure.settle()`,
    listing: (text) =>
      `#!program\n# check\nlab.note(" ".join(f"{n:g}" for n in lab.figures("${text}")))`,
  },
  typescript: {
    source: "function solve(text) { return text; }",
    checks: (cases, centimetres) => `// check
const figure = lab.figure("Сумма", "The total", { centimetres: ${centimetres} });
for (const [text, value] of ${JSON.stringify(cases)}) {
  figure.expect(lab.run({ files: { "out.txt": text } }), value, "Because.");
}
figure.settle();`,
    listing: (text) => `// check\nlab.note(lab.figures("${text}").join(" "));`,
  },
};

describe.each(Object.entries(RUNTIMES))("in %s", (runtime, { source, checks, listing }) => {
  const report = (text) =>
    checker.check(
      { runtime, source },
      { blocks: parseChecks(text, runtime, "checks"), strict: false },
    );
  const result = async (cases, centimetres = false) =>
    (await report(checks(cases, centimetres))).checks[0];

  test.each([
    "1145",
    "Итого: 1145.0.",
    "1144.9999999999998",
    "1 145,00 ₽",
    "1\u00a0145 руб. 00 коп.",
    "$1,145.00",
    "('Магазин3', 1145)",
    "Магазин3,1145",
    "3 1145 148 5",
    "сумма -1145р",
  ])("1145 is found in %s", async (text) => {
    expect((await result([[text, 1145]])).status).toBe("passed");
  });

  test.each(["11450", "21145", "1145.5", "0.1145", "11 45", "11.45 м", ""])(
    "1145 is not found in '%s'",
    async (text) => {
      expect((await result([[text, 1145]])).message).toContain(
        "The total: the right answer is 1145, and it is not in the output.\nBecause.",
      );
    },
  );

  test.each([
    ["268 см", "passed"],
    ["2,68 м", "passed"],
    ["Height (metres): 2.68", "passed"],
    ["2 м 68 см", "passed"],
    ["2.68", "failed"],
    ["2.68 см", "failed"],
  ])("a length of 268 cm printed as %s has %s", async (text, status) => {
    expect((await result([[text, 268]], true)).status).toBe(status);
  });

  test.each([
    ["last", "945", "7 8\n1 145"],
    ["first", "945", "1 145\n7 8"],
    ["after one word", "шаг 1\nИтого 945\nчек 1", "шаг 1 шаг 2\nИтого 1 145\nчек 1 чек 2"],
    ["before a word that is declined", "а 1 б 945 рубль 1", "в 1 2 г 1145 рублей 1 2"],
    ["on a line without words", "a 1\n945\na 1", "a 1\n[2]a\n1145\na 1\n[2]a"],
  ])("an answer that always stands %s is found among other numbers", async (_, one, other) => {
    const cases = [
      [one, 945],
      [other, 1145],
    ];
    expect((await result(cases)).status).toBe("passed");
  });

  test("a list that holds the answer does not pass for it, and the run shown is a wrong one", async () => {
    const { message } = await result([
      ["ряд 40\nряд 10\nряд 20\nответ 20", 40],
      ["ряд 10\nряд 70\nряд 20\nряд 30\nряд 40\nответ 40", 70],
      ["ряд 10\nряд 90\nответ 90", 90],
      ["ряд 50\nряд 10\nответ 10", 50],
      ["ряд 70\nответ 70", 70],
      ["ряд 10\nряд 20\nряд 60\nряд 30\nответ 30", 60],
      ["ряд 30\nряд 20\nряд 10\nряд 15\nряд 25\nответ 25", 30],
      ["ряд 15\nряд 25\nряд 35\nряд 45\nряд 95\nответ 95", 95],
      ["ряд 85\nряд 25\nряд 35\nряд 45\nряд 55\nответ 55", 85],
    ]);
    expect(message).toMatch(/That number is in the output, but not where the answer stands/);
    // The first place is right most often, but the run with 90, which misses it, has a right answer.
    expect(message).toMatch(/right answer is (60|70)\..*ряд 20/s);
  });

  test("a flood of numbers is no answer", async () => {
    const flood = Array.from({ length: 2000 }, (_, n) => n).join("\n");
    expect((await result([[flood, 1145]])).message).toContain("Over 1000 different numbers");
  });

  test("figures lists each way to read the numbers, in order", async () => {
    expect((await report(listing("№3: 1 145 и 2,5"))).notes).toEqual(["3 1 1145 145 2 2.5 5"]);
  });
});
