import { expect, test } from "vitest";
import { describeNeed, parseRecipe } from "../index.ts";

const read = (line) => parseRecipe(`Пирог\nСостав:\n\t${line}`).ingredients[0];
const shown = (ingredient) => `${ingredient.product} = ${describeNeed(ingredient).en}`;

test.each([
  ["piece", "шт,шт.,штука,штуки,штук,штуку,ШТУК,штучки,pcs"],
  ["g", "г,г.,гр.,грамм,грамма,граммов"],
  ["kg", "кг,кило,килограмм,килограмма,килограммов"],
  ["ml", "мл,миллилитр,миллилитров"],
  ["l", "л,л.,литр,литра,литров"],
  ["glass", "ст.,стак.,стакан,стакана,стаканов"],
  [
    "tablespoon",
    "ст.л.,ст. л,ст/л,ст. ложки,стол. ложка,столовую ложку,столовых ложек,ложки столовые",
  ],
  ["teaspoon", "ч.л.,ч. л.,ч. ложка,чайн. л.,чайная ложка,чайной ложки,чайных ложек"],
])("%s is understood in every form", (unit, forms) => {
  for (const form of forms.split(","))
    expect(read(`соль - 2 ${form}`).quantities[0].unit).toBe(unit);
});

test.each([
  ["мука - 2/3 стакана", "мука = 2/3 glass"],
  ["мука — 1 1/2 стакана", "мука = 1.5 glasses"],
  ["мука – ½ кг", "мука = 0.5 kg"],
  ["мука−0,5кг", "мука = 0.5 kg"],
  ["мука: 1 000 г;", "мука = 1000 g"],
  ["мука - полстакана", "мука = 0.5 glass"],
  ["молоко 3,2% - пол-литра", "молоко 3,2% = 0.5 l"],
  ["• яйцо - 4", "яйцо = 4 pcs"],
  ["2) яйцо -4 шт.", "яйцо = 4 pcs"],
  ["- какао-порошок - 2 ст. л.", "какао-порошок = 2 tbsp"],
  ["какао-порошок-2 ч.л.", "какао-порошок = 2 tsp"],
  ["омега-3 - 2 шт", "омега-3 = 2 pcs"],
  ["иван - чай - 2 г", "иван - чай = 2 g"],
  ["соль - По вкусу (лучше морская)", "соль = to taste"],
  ["масло - 1/2 столовые ложки (на смазку - 5 г (не больше))", "масло = 0.5 tbsp"],
  ["яблоко( Сорт - 2 ) - 5 штук", "яблоко (Сорт - 2) = 5 pcs"],
])("%j is %s", (line, meaning) => {
  expect(shown(read(line))).toBe(meaning);
});

test.each([
  ["мука", /found "мука", expected "product - quantity"/],
  ["омега-3", /expected "product - quantity"/],
  ["мука:", /found nothing, expected one quantity/],
  ["мука - много", /found "много", expected one quantity/],
  ["мука - 0 г", /found "0 г"/],
  ["мука - -5 г", /found "-5 г"/],
  ["мука - 1/0 кг", /found "1\/0 кг"/],
  ["мука - 1/101 кг", /denominator of at most 100/],
  ["яблоко - 2-3 штуки", /found "2-3 штуки"/],
  ["яблоко - 2 - 3 штуки", /found "2 - 3 штуки"/],
  ["мука - 1 кг 200 г", /found "1 кг 200 г"/],
  ["мука - 2 ложки", /found "ложки", expected a unit/],
  ["мука - 2 горсти", /found "горсти", expected a unit/],
  ["яблоко (Гала - 2 шт", /one variety in brackets/],
])("%j is refused on its line", (line, message) => {
  expect(() => read(line)).toThrow(new RegExp(`^line 3: .*${message.source}`));
});

test("sections come in any order, and the parts of a dish make one list", () => {
  const text =
    "Пирог\nПорций: 4\nПРИГОТОВЛЕНИЕ:\nводы - 1 л\nИнгредиенты\nДля теста:\nмука - 1 г\nКрем:\nмука - 2 г";
  const { title, ingredients } = parseRecipe(text);
  expect([title, ...ingredients.map(shown)]).toEqual(["Пирог", "мука = 3 g"]);
});

test.each([
  ["", /^line 1: found nothing, expected the line "Состав:"/],
  ["Пирог\nочень вкусный", /^line 1: expected the line "Состав:"/],
  ["Пирог\nмука - 1 кг\nСостав:\nсоль - 1 г", /^line 2: found "мука - 1 кг"/],
  ["Пирог\nСостав:\nПриготовление:", /^line 2: there is no ingredient/],
])("the recipe %j is refused", (text, message) => {
  expect(() => parseRecipe(text)).toThrow(message);
});
