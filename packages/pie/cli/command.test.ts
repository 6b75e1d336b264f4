import { lab, refusal } from "@lab/cli-kit/testing/lab.ts";
import { testSavedForms } from "@lab/cli-kit/testing/samples.ts";
import { expectUsage } from "@lab/cli-kit/testing/usage.ts";
import { files as lesson } from "@lab/pie/lesson";
import { expect, test } from "vitest";

const recipe = (...lines) => `Пирог\nСостав:\n${lines.join("\n")}\n`;
const shop = (name, product, price) =>
  `${name}:\n расстояние: 1 м\n продукты:\n  ${product}:\n   единица: кг\n   упаковка: 1\n   цена: ${price}\n   наличие: 9\n`;
const pie = (recipeText, shops, ...flags) =>
  lab(["run", "pie", "r.txt", "s.txt", ...flags], {
    files: { "r.txt": recipeText, "s.txt": shops },
  });

// Four pears at 42, and a pack each of eggs, flour, sugar, sour cream and butter.
const SAMPLE_TOTAL = 4 * 42 + 115 + 85 + 78 + 96 + 210;

test("with no arguments, the sample's receipt follows why each nearer shop failed", () => {
  const { stdout } = lab(["run", "pie"]);
  expect(stdout).toMatch(/Лавка, 120 m\n.*Конференция.*not sold here\n {2}сметана: not sold/);
  expect(stdout).toMatch(/Погребок, 400 m\n.*4 pcs needed, only 3 pcs in stock\n\n✓ Гастроном/);
  expect(stdout).toMatch(new RegExp(`Total +${SAMPLE_TOTAL} ₽`));
  expect(stdout).not.toContain("Рынок");
});

test("a script gets the shop, the total and the shops passed", () => {
  expect(lab(["run", "pie", "--json"]).json()).toMatchObject({
    shop: "Гастроном",
    total: SAMPLE_TOTAL,
    passed: [{ shop: "Лавка", shortageCount: 2 }, { shortages: [{ reason: "too little" }] }],
  });
});

test("where no shop will do, that is an answer, with what each lacks", () => {
  const files = [recipe("соль - 1 г", "мука - 1 г"), shop("А", "соль", 1) + shop("Б", "мука", 1)];
  const { status, stdout } = pie(...files, "--lang", "ru");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /А, 1 м\n {2}мука: не продаётся\n\n.*Б, 1 м\n {2}соль: не.*\n\nНи в одном/,
  );
  expect(pie(...files, "--json").json()).toMatchObject({ shop: null, total: null });
});

test("an assumed density is reported, even where it only ruled a shop out", () => {
  const { json, stderr } = pie(recipe("сироп - 10 л"), shop("А", "сироп", 1), "--json");
  expect([json().shop, stderr]).toEqual([null, expect.stringMatching(/^сироп: .*water/)]);
});

test("a mistake names its own file and line", () => {
  expect(pie(recipe("соль"), "")).toMatchObject(refusal(/^r\.txt:3: /));
  expect(pie(recipe("соль - 1 г"), shop("А", "соль", "?")).stderr).toMatch(/^s\.txt:7: /);
});

test("a recipe alone is refused, not priced in the sample's shops", () => {
  expect(lab(["run", "pie", "r.txt"])).toMatchObject(refusal(/^two files/));
});

test("long lists are cut short, with the number left out", () => {
  const lines = Array.from({ length: 500 }, (_, id) => `п${id} - 1 г`);
  const { stdout } = pie(recipe(...lines), shop("А", "соль", 1).repeat(300));
  expect(stdout).toMatch(/… and 480 more\n\n… and 280 more\n/);
  expect(stdout.split("\n").length).toBeLessThan(500);
});

test("it takes what its snapshot says", () => expectUsage(["run", "pie"]));

test("standard input can be named only once", () => {
  const twice = lab(["run", "pie", "-", "-"], { input: lesson["samples/recipe.txt"] });
  expect(twice).toMatchObject(refusal("standard input (-) can be named only once\n"));
});

testSavedForms("pie", lesson, ["recipe.txt", "shops.txt"]);
