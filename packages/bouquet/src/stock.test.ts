import { expect, test } from "vitest";
import { Flower, parseFlowers } from "./index.ts";

const ROSE = "Цветок:\n    название: Роза\n    цвет: белый\n    распустился: нет\n    цена: 110\n";
const read = (from, to) => [...parseFlowers(ROSE.replace(from, to))];

test("fields come in any order and case, with tabs, comments and quotation marks", () => {
  const text =
    '# склад\nЦВЕТОК 1\n\tЦена: 1 000 руб.\n\tцвет : белый\n\n\tраспустился: Да\n\tназвание: "Роза"';
  expect([...parseFlowers(text)]).toEqual([new Flower("Роза", "белый", true, 1000)]);
});

test.each([
  ["да", true],
  ["True", true],
  ["НЕТ", false],
  ["false", false],
])("%s means %s", (word, isOpen) => {
  expect(read("нет", word)[0].isOpen).toBe(isOpen);
});

test("a price may have kopecks", () => {
  expect(read("110", "19,99 ₽")[0].price).toBe(19.99);
});

test.each([
  ["Цветок:", "Кактус:", /^line 1: found "Кактус:", expected the line "Цветок:"/],
  ["Роза", "", /^line 2: found nothing, expected a name/],
  ["Роза", '" "', /^line 2: .* expected a name/],
  ["цвет:", "окрас:", /^line 3: found "окрас: белый", expected one of/],
  ["нет", "почти", /^line 4: found "почти", expected "да" or "нет"/],
  ["110", "-110", /^line 5: found "-110", expected a price/],
  ["110", "1,999", /^line 5: found "1,999", expected a price/],
  ["    цена: 110\n", "", /^line 1: expected an indented line "цена: …"/],
  ["110", "110\n    цена: 5", /^line 6: "цена" is already given on line 5/],
])("%j changed to %j is refused on its line", (from, to, message) => {
  expect(() => read(from, to)).toThrow(message);
});
