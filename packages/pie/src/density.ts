import { Amount } from "@lab/text";
import type { Product } from "./product.ts";

/** In grams a millilitre. It stands in for the density of a product that the table lacks. */
export const WATER = new Amount(1);

/** Kitchen figures, in grams a glass of 250 ml. A longer name stands before its shorter part. */
const GRAMS_A_GLASS = {
  мука: 160,
  крахмал: 160,
  "сахарная пудра": 190,
  "сахарный песок": 200,
  сахар: 200,
  соль: 325,
  какао: 150,
  рис: 225,
  манка: 200,
  "крупа манная": 200,
  "масло сливочное": 240,
  "масло растительное": 230,
  "масло подсолнечное": 230,
  "масло оливковое": 230,
  "молоко сухое": 120,
  "молоко сгущенное": 320,
  молоко: 258,
  кефир: 258,
  сливки: 250,
  сметана: 250,
  мед: 350,
  вода: 250,
};

const TABLE = Object.entries(GRAMS_A_GLASS).map(([name, grams]) => ({
  words: name.split(" "),
  density: new Amount(grams, 250),
}));

/** Grams a millilitre, by the words of the name: `мука ржаная` is `мука`. */
export function densityOf({ kind }: Product): Amount | undefined {
  const named = kind.split(" ");
  return TABLE.find(({ words }) => words.every((word) => named.includes(word)))?.density;
}
