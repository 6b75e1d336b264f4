import { type Place, unexpected } from "@lab/text";
import { Product } from "../product.ts";

const MAX_LENGTH = 200;
const A_NAME = {
  ru: `название не длиннее ${MAX_LENGTH} знаков`,
  en: `a name of at most ${MAX_LENGTH} characters`,
};
const A_PRODUCT = {
  ru: "название продукта и, если нужно, один сорт в скобках: «яблоко (Антоновка)»",
  en: 'a product\'s name, perhaps with one variety in brackets: "яблоко (Антоновка)"',
};

/** The name of a shop or a product. */
export function readName(typed: string, place: Place): string {
  if (typed === "" || typed.length > MAX_LENGTH) throw unexpected(typed, A_NAME, place);
  return typed;
}

/** `мука пшеничная`, or `яблоко (Антоновка)`. */
export function readProduct(typed: string, place: Place): Product {
  if (!/[()]/.test(readName(typed, place))) return new Product(typed);
  const [, before = "", variety = "", after = ""] =
    /^([^()]+)\(([^()]+)\)([^()]*)$/.exec(typed) ?? [];
  const name = `${before.trim()} ${after.trim()}`.trim();
  if (name === "" || variety.trim() === "") throw unexpected(typed, A_PRODUCT, place);
  return new Product(name, variety.trim());
}
