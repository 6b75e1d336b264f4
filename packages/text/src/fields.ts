import { ValueError } from "./errors.ts";
import { type Phrase, verbatim } from "./phrase.ts";
import { quote } from "./spelling.ts";

/** Returns `value` if it is a string with something in it, and otherwise names the field. */
export function requireText(field: string, value: string): string {
  if (typeof value === "string" && value.trim() !== "") return value;
  return refuse(field, value, { ru: "непустая строка", en: "a non-empty string" });
}

/** Returns `value` if it is a safe integer from `min` to `max`, and otherwise names the field. */
export function requireInteger(
  field: string,
  value: number,
  min = -Infinity,
  max = Infinity,
): number {
  if (Number.isSafeInteger(value) && value >= min && value <= max) return value;
  return refuse(field, value, bounded({ ru: "целое число", en: "a whole number" }, min, max));
}

/** Returns `value` if it is a finite number of at least `min`, and otherwise names the field. */
export function requireNumber(field: string, value: number, min = -Infinity): number {
  if (Number.isFinite(value) && value >= min) return value;
  return refuse(field, value, bounded({ ru: "конечное число", en: "a finite number" }, min));
}

/** Returns `value` if it is one of two or more `choices`, and otherwise names the field. */
export function requireChoice<T>(field: string, value: T, choices: readonly unknown[]): T {
  if (choices.includes(value)) return value;
  const [others, last] = [choices.slice(0, -1).join(", "), choices.at(-1)];
  return refuse(field, value, { ru: `${others} или ${last}`, en: `${others} or ${last}` });
}

function bounded({ ru, en }: Phrase, min: number, max = Infinity): Phrase {
  if (max < Infinity) return { ru: `${ru} от ${min} до ${max}`, en: `${en} from ${min} to ${max}` };
  if (min > -Infinity) return { ru: `${ru} не меньше ${min}`, en: `${en} of at least ${min}` };
  return { ru, en };
}

function refuse(field: string, value: unknown, wanted: Phrase): never {
  const got = typeof value === "string" ? quote(value) : verbatim(String(value));
  throw new ValueError({
    ru: `${field}: ожидается ${wanted.ru}, получено ${got.ru}`,
    en: `${field} must be ${wanted.en}, not ${got.en}`,
  });
}
