// What people type into a field, refused in their own terms before a model refuses it in its.
import { fold, type Phrase, unexpected, ValueError } from "@lab/text";

const WHOLE = /^[-+]?\d+$/;
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/;

interface Bounds {
  readonly min: number;
  readonly max: number;
  readonly isWhole?: boolean;
}

/** The text of a field that may not be empty. `what` finishes "Enter…". */
export function readText(typed: string, what: Phrase): string {
  if (typed.trim() !== "") return typed.trim();
  throw new ValueError({ ru: `Введите ${what.ru}`, en: `Enter ${what.en}` });
}

/** The number in a field, with a point or a comma. `expected` names it and its bounds. */
export function readNumber(typed: string, expected: Phrase, { min, max, isWhole }: Bounds): number {
  const text = fold(typed).replace(",", ".");
  const number = (isWhole ? WHOLE : DECIMAL).test(text) ? Number(text) : Number.NaN;
  if (number >= min && number <= max) return number;
  throw unexpected(typed.trim(), expected, {});
}

/** A year from `first` to 9999. */
export function readYear(typed: string, first: number): number {
  const expected = { ru: `год от ${first} до 9999`, en: `a year from ${first} to 9999` };
  return readNumber(typed, expected, { min: first, max: 9999, isWhole: true });
}
