import { fold, type Phrase, unexpected } from "@lab/text";

/** The number in a text field, with a point or a comma. Anything else is an `InputError`. */
export function readNumber(typed: string, expected: Phrase): number {
  const text = fold(typed).replace(",", ".");
  if (text !== "" && !Number.isNaN(Number(text))) return Number(text);
  throw unexpected(typed.trim(), expected, {});
}
