import { quote, ValueError } from "@lab/text";

/** Returns `value` if it is one of `choices`, and otherwise names the field. */
export function requireChoice<T extends string>(field: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  const { ru, en } = quote(String(value));
  throw new ValueError({
    ru: `${field}: ожидается ${choices.join(" или ")}, получено ${ru}`,
    en: `${field} must be ${choices.join(" or ")}, not ${en}`,
  });
}
