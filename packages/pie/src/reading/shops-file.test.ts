import { expect, test } from "vitest";
import { describeQuantity, parseShops } from "../index.ts";

const SHOP = `Лавка:
    расстояние: 200 м
    продукты:
        мука:
            единица: кг
            упаковка: 2
            цена: 90
            наличие: 7
`;

test("keys come in any order and case, and values as people write them", () => {
  const text =
    "Магазин #1\n\tПРОДУКТЫ:\n\t\t- мука (в/с):\n\t\t\tналичие: 1 000 уп.\n\t\t\tцена: 99,90 ₽\n" +
    "\t\t\tупаковка: 500 г\n\t\t\tединица: Килограмм\n\tрасстояние: 1,5км";
  const [{ name, distance, offers }] = parseShops(text);
  const [{ product, pack, price, stock }] = offers;
  expect([name, `${distance}`, `${product}`, describeQuantity(pack).en, `${price}`, stock]).toEqual(
    ["Магазин #1", "1500", "мука (в/с)", "500 g", "999/10", 1000],
  );
});

test.each([
  ["Лавка:", "Лавка: 5", /^line 1: found "Лавка: 5", expected a shop's name/],
  ["    расстояние: 200 м\n", "", /^line 1: expected an indented line "расстояние: …"/],
  ["200 м", "200", /^line 2: found "200", expected a distance with its unit/],
  ["200 м", "-200 м", /^line 2: found "-200 м"/],
  [
    "    продукты:",
    "      продукты:",
    /^line 3: found "продукты:", expected a line that is indented less/,
  ],
  ["продукты:", "товары:", /^line 3: found "товары:", expected one of: расстояние, продукты/],
  ["продукты:", "продукты: мука", /^line 3: found "мука"/],
  ["        мука:", "    мука:", /^line 4: found "мука:", expected one of/],
  ["            цена: 90\n", "", /^line 4: expected an indented line "цена: …"/],
  ["кг", "пуд", /^line 5: found "пуд", expected a unit/],
  [": 2\n", ": 0\n", /^line 6: found "0"/],
  [": 2\n", ": 2 л\n", /^line 6: found "2 л"/],
  ["90", "дорого", /^line 7: found "дорого", expected a price/],
  ["7", "1,5", /^line 8: found "1,5", expected a whole number of packs/],
  ["7", "7 кг", /^line 8: found "7 кг"/],
  ["7", "7\n    расстояние: 1 м", /^line 9: "расстояние" is already given on line 2/],
])("%j changed to %j is refused on its line", (from, to, message) => {
  expect(() => parseShops(SHOP.replace(from, to))).toThrow(message);
});
