import { ValueError } from "./errors.ts";
import type { Phrase } from "./phrase.ts";
import { quote } from "./spelling.ts";

function refuse(field: string, value: unknown, wanted: Phrase, min = -Infinity): never {
  const got = typeof value === "string" ? quote(value) : { ru: `${value}`, en: `${value}` };
  const bound =
    min > -Infinity ? { ru: ` не меньше ${min}`, en: ` of at least ${min}` } : { ru: "", en: "" };
  throw new ValueError({
    ru: `${field}: ожидается ${wanted.ru}${bound.ru}, получено ${got.ru}`,
    en: `${field} must be ${wanted.en}${bound.en}, not ${got.en}`,
  });
}

/** Returns `value` if it is a string with something in it, and otherwise names the field. */
export function requireText(field: string, value: string): string {
  if (typeof value === "string" && value.trim() !== "") return value;
  return refuse(field, value, { ru: "непустая строка", en: "a non-empty string" });
}

/** Returns `value` if it is a safe integer of at least `min`, and otherwise names the field. */
export function requireInteger(field: string, value: number, min = -Infinity): number {
  if (Number.isSafeInteger(value) && value >= min) return value;
  return refuse(field, value, { ru: "целое число", en: "a whole number" }, min);
}

/** Returns `value` if it is a finite number of at least `min`, and otherwise names the field. */
export function requireNumber(field: string, value: number, min = -Infinity): number {
  if (Number.isFinite(value) && value >= min) return value;
  return refuse(field, value, { ru: "конечное число", en: "a finite number" }, min);
}
