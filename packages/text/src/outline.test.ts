import { expect, test } from "vitest";
import { fieldsOf, inFile, lines, outline, parseAmount, readValue } from "./index.ts";

const shape = ({ key, value, children }) => [key, value, ...children.map(shape)];
const first = (text) => [...outline(text)][0];

test("lines keep their numbers, and lose blanks, odd spaces and control characters", () => {
  expect([...lines("\n\tа\u00a0 б \r\n \r  е\u0308ж\x1b[2J")]).toEqual([
    { line: 2, indent: 4, text: "а б" },
    { line: 4, indent: 2, text: "ёж\\x1b[2J" },
  ]);
});

test("an outline nests by indent, with tabs or spaces, and skips comments", () => {
  const text = "# список\nМагазин #1:\n\tб: 1 # один\n    в:\n\t\tг: 2:3\nД:\n";
  expect([...outline(text)].map(shape)).toEqual([
    ["Магазин #1", "", ["б", "1"], ["в", "", ["г", "2:3"]]],
    ["Д", ""],
  ]);
});

test("fields are found in any order and case", () => {
  const field = fieldsOf(first("А:\n  ЦЕНА: 5\n  Объём: 2"), ["объем", "цена"]);
  expect([field("объем").value, field("цена").value]).toEqual(["2", "5"]);
});

test.each([
  ["А:\n  вес: 1", 'in.txt:2: found "вес: 1", expected one of: цена'],
  ["А:\n  цена: 1\n  цена: 2", 'in.txt:3: "цена" is already given on line 2'],
  ["А:", 'in.txt:1: expected an indented line "цена: …" under "А", and found none'],
  ["А:\n  цена: дорого", 'in.txt:2: found "дорого", expected a price'],
  ["А:\n  цена:", "in.txt:2: found nothing, expected a price"],
  ["А:\n  цена: 1\n    ещё", 'in.txt:3: found "ещё", expected a line that is indented less'],
])("%j is refused with its file and line", (text, message) => {
  const price = { ru: "цена", en: "a price" };
  const read = () => readValue(fieldsOf(first(text), ["цена"])("цена"), price, parseAmount);
  expect(() => inFile("in.txt", read)).toThrow(message);
});
