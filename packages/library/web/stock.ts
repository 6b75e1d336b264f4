import { Book } from "@lab/library";
import type { Language } from "@lab/text";

/** A book as each language's reader sees it, so that a shelf outlives a change of language. */
export type Copy = Readonly<Record<Language, Book>>;

export const untranslated = (book: Book): Copy => ({ ru: book, en: book });

const witch = {
  ru: new Book("Ведьма", "Фриц Лейбер", 1943),
  en: new Book("Conjure Wife", "Fritz Leiber", 1943),
};
const souls = (year: number) => ({
  ru: new Book("Мёртвые души", "Николай Гоголь", year),
  en: new Book("Dead Souls", "Nikolai Gogol", year),
});
const sails = {
  ru: new Book("Алые паруса", "Александр Грин", 1923),
  en: new Book("Scarlet Sails", "Alexander Grin", 1923),
};
const solaris = {
  ru: new Book("Солярис", "Станислав Лем", 1961),
  en: new Book("Solaris", "Stanisław Lem", 1961),
};

export const STOCK: readonly Copy[] = [witch, souls(1842), souls(2015), sails, solaris];

export type Side = "a" | "b";
export const SIDES: readonly Side[] = ["a", "b"];

/** One book short of being equal. */
export const OPENING: Readonly<Record<Side, readonly Copy[]>> = {
  a: [witch, souls(1842), sails, solaris],
  b: [solaris, souls(2015), witch],
};
