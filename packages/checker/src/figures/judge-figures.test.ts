import { describe, expect, test } from "vitest";
import type { Figure } from "./answers.ts";
import { judgeFigures } from "./judge-figures.ts";

type Case = readonly [output: string, value: number, before?: number[]];

function judge(cases: readonly Case[], figure: Partial<Figure> = {}, rivals: string[][] = []) {
  const plain = { name: "The total", centimetres: false, words: [], expected: [], settled: [] };
  const expected = cases.map(([, value, before = []], run) => ({ run, value, before, why: "So." }));
  return judgeFigures(
    {
      runs: cases.map(([output]) => ({ inputs: { "in.txt": output }, output })),
      figures: [
        { ...plain, expected, settled: [cases.length], ...figure },
        ...rivals.map((words) => ({ ...plain, words })),
      ],
    },
    "en",
  );
}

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
  "Магазин3 - 1145",
  "Магазин3-1145",
])("1145 is found in %s", (text) => {
  expect(judge([[text, 1145]], { signed: true })).toBeUndefined();
});

test.each(["11450", "21145", "1145.5", "0.1145", "11 45", "11.45 м", ""])(
  "1145 is not found in '%s'",
  (text) => {
    expect(judge([[text, 1145]])?.text).toBe(
      "The total: the right answer is 1145, and it is not in the output.\nSo.",
    );
  },
);

test.each(["-1145", "Итого: -1145.00", "Магазин3 -1145", "(3, −1145)"])(
  "%s is below 0, if signs are read",
  (text) => {
    expect(judge([[text, 1145]], { signed: true })?.kind).toBe("said");
    expect(judge([[text, -1145]], { signed: true })).toBeUndefined();
    expect(judge([[text, 1145]])).toBeUndefined();
  },
);

test.each([
  ["268 см", undefined],
  ["2,68 м", undefined],
  ["Height (metres): 2.68", undefined],
  ["2 м 68 см", undefined],
  ["2.68", "said"],
  ["2.68 см", "said"],
])("a length of 268 cm printed as %s gives %s", (text, kind) => {
  expect(judge([[text, 268]], { centimetres: true })?.kind).toBe(kind);
});

test.each([
  ["last", "945", "7 8\n1 145"],
  ["first", "945", "1 145\n7 8"],
  ["after one word", "шаг 1\nИтого 945\nчек 1", "шаг 1 шаг 2\nИтого 1 145\nчек 1 чек 2"],
  ["before a word that is declined", "а 1 б 945 рубль 1", "в 1 2 г 1145 рублей 1 2"],
  ["on a line without words", "a 1\n945\na 1", "a 1\n[2]a\n1145\na 1\n[2]a"],
])("an answer that always stands %s is found among other numbers", (_, one, other) => {
  const cases: Case[] = [
    [one, 945],
    [other, 1145],
  ];
  expect(judge(cases)).toBeUndefined();
});

test("a list that holds the answer does not pass for it, and the run shown is a wrong one", () => {
  const cases: Case[] = [
    ["ряд 40\nряд 10\nряд 20\nответ 20", 40],
    ["ряд 10\nряд 70\nряд 20\nряд 30\nряд 40\nответ 40", 70],
    ["ряд 10\nряд 90\nответ 90", 90],
    ["ряд 50\nряд 10\nответ 10", 50],
    ["ряд 70\nответ 70", 70],
    ["ряд 10\nряд 20\nряд 60\nряд 30\nответ 30", 60],
    ["ряд 30\nряд 20\nряд 10\nряд 15\nряд 25\nответ 25", 30],
    ["ряд 15\nряд 25\nряд 35\nряд 45\nряд 95\nответ 95", 95],
    ["ряд 85\nряд 25\nряд 35\nряд 45\nряд 55\nответ 55", 85],
  ];
  // The first place is right most often, but the run with 90, which misses it, has a right answer.
  expect(judge(cases)?.text).toMatch(/is (60|70)\. That number is in the output, but not where/);
  expect(judge(cases, { settled: [] })).toBeUndefined();
});

test("a flood of numbers is no answer", () => {
  const flood = Array.from({ length: 2000 }, (_, n) => n).join("\n");
  expect(judge([[flood, 1145]])?.text).toContain("Over 1000 different numbers");
});

describe("a figure that has words", () => {
  /** H is the height, W the width and X a wrong height. A line that starts with * is in a loop. */
  function heightIn(form: string) {
    const cases = [1, 2, 3].map((turns): Case => {
      const values = { H: 40 + 4 * turns, W: 20 + 2 * turns, X: 41 + 4 * turns };
      const output = form
        .replace(/\*(.*\n?)/g, (_, line) => line.repeat(turns))
        .replace(/\b[HWX]\b/g, (letter) => String(values[letter as "H"]));
      return [output, values.H, [values.W]];
    });
    return judge(cases, { words: ["выс", "height", "tall"] }, [["шир", "wid"]]);
  }

  test.each([
    "Высота: H см\nШирина: W см",
    "Ширина: W см\nВысота: H см",
    "width W height H",
    "W cm wide, H cm tall",
    "W wide H tall",
    "Рекорды: W в ширину и H в высоту.",
    "Ширина и высота: W H",
    "Ширина, высота: W, H",
    "Ширина\nW\nВысота\nH",
    "Снеговик №2 высота H ширина W",
    "Самый высокий — №2: H",
    "w = W, h = H",
    "H W",
    "*высота пока X\nH W",
    "*радиус 10\nВысота: H\n*радиус 10\n",
    "*лучший пока H\n",
  ])("is found in %j", (form) => {
    expect(heightIn(form)).toBeUndefined();
  });

  test.each([
    ["Ширина: H см\nВысота: W см", 'is 44, and the output says "Высота: 22 см".'],
    ["height W width H", "and the output says"],
    ["H cm wide, W cm tall", "and the output says"],
    ["Ширина:\nH\nВысота:\nW", "and the output says"],
    ["*пока H\nВысота: X", 'and the output says "Высота: 45"'],
    ["*высота пока H\nВысота: X", 'and the output says "Высота: 45"'],
    ["W H", "not in the statement's order"],
    ["W см\nH см", "not in the statement's order"],
  ])("is wrong in %j", (form, text) => {
    expect(heightIn(form)).toMatchObject({ kind: "said", text: expect.stringContaining(text) });
  });

  test.each([
    ["debug H\nВысота: X", "not clear which is the answer"],
    ["*пока H\nX W", "look like debugging"],
    ["Ширина: H\nШирина: W", "under the name of another figure"],
  ])("cannot be told in %j", (form, text) => {
    expect(heightIn(form)).toMatchObject({
      kind: "unchecked",
      text: expect.stringContaining(text),
    });
  });
});
