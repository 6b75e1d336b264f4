/** A language that the interface speaks. */
export type Language = "ru" | "en";

/** The same words in each language. */
export type Phrase = Readonly<Record<Language, string>>;

/** Words that are the same in each language: a name, a number, someone's own text. */
export function verbatim(text: string): Phrase {
  return { ru: text, en: text };
}

/** A number with its noun: `counted(2, ["ком", "кома", "комьев"], ["ball", "balls"])`. */
export function counted(
  count: number,
  [one, few, many]: readonly [string, string, string],
  [singular, plural]: readonly [string, string],
): Phrase {
  const form = new Intl.PluralRules("ru").select(count);
  return {
    ru: `${count} ${form === "one" ? one : form === "many" ? many : few}`,
    en: `${count} ${count === 1 ? singular : plural}`,
  };
}
