import { fold, parseAmount, quote, ValueError } from "@lab/text";
import { closest, distance } from "fastest-levenshtein";

/** A parser for a whole number from `min` to `max`. Its error names the argument. */
export function wholeNumber(name: string, min = -Infinity, max = Infinity) {
  return (typed: string): number => {
    const value = /^[+-]?\d+$/.test(fold(typed)) ? Number(fold(typed)) : Number.NaN;
    if (Number.isSafeInteger(value) && value >= min && value <= max) return value;
    const range = (from: string, to: string) =>
      (min > -Infinity ? ` ${from} ${min}` : "") + (max < Infinity ? ` ${to} ${max}` : "");
    throw new ValueError({
      ru: `${name}: найдено ${quote(typed).ru}, ожидается целое число${range("от", "до")}`,
      en: `${name}: found ${quote(typed).en}, expected a whole number${range("from", "up to")}`,
    });
  };
}

/** A parser for a number above 0 and up to `max`. Its error names the argument. */
export function positiveNumber(name: string, max: number) {
  return (typed: string): number => {
    const value = parseAmount(typed)?.toNumber() ?? 0;
    if (value > 0 && value <= max) return value;
    throw new ValueError({
      ru: `${name}: найдено ${quote(typed).ru}, ожидается число больше 0 и до ${max}`,
      en: `${name}: found ${quote(typed).en}, expected a number above 0 and up to ${max}`,
    });
  };
}

/** A parser for one of `words`, in any case. Its error names the argument. */
export function oneOf<Word extends string>(name: string, words: readonly Word[]) {
  const choices = Object.fromEntries(words.map((word) => [word, word]));
  return (typed: string): Word => choose(typed, choices, `${name}: `);
}

/** The choice that `typed` names, in any case. An unknown name gets the list and a suggestion. */
export function choose<T>(typed: string, choices: Readonly<Record<string, T>>, prefix = ""): T {
  const wanted = fold(typed);
  const found = Object.entries(choices).find(([name]) => fold(name) === wanted);
  if (found) return found[1];
  const names = Object.keys(choices);
  const near = closest(wanted, names.map(fold));
  const isNear = distance(wanted, near) <= Math.ceil(near.length / 3);
  const ask = (words: string) => (isNear ? `\n(${words} ${near}?)` : "");
  throw new ValueError({
    ru: `${prefix}найдено ${quote(typed).ru}, ожидается одно из: ${names.join(", ")}${ask("Может быть,")}`,
    en: `${prefix}found ${quote(typed).en}, expected one of: ${names.join(", ")}${ask("Did you mean")}`,
  });
}
