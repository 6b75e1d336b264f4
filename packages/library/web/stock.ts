import { Book } from "@lab/library";
import type { Language } from "@lab/text";

/** A book on a shelf. Libraries hold `book`, so that they compare alike in either language. */
export interface Copy {
  readonly book: Book;
  /** What its spine says to each language's reader. */
  readonly spine: Readonly<Record<Language, Book>>;
}

const translated = (ru: Book, en: Book): Copy => ({ book: ru, spine: { ru, en } });

const witch = translated(
  new Book("Ведьма", "Фриц Лейбер", 1943),
  new Book("Conjure Wife", "Fritz Leiber", 1943),
);
const souls = (year: number) =>
  translated(
    new Book("Мёртвые души", "Николай Гоголь", year),
    new Book("Dead Souls", "Nikolai Gogol", year),
  );
const sails = translated(
  new Book("Алые паруса", "Александр Грин", 1923),
  new Book("Scarlet Sails", "Alexander Grin", 1923),
);
const solaris = translated(
  new Book("Солярис", "Станислав Лем", 1961),
  new Book("Solaris", "Stanisław Lem", 1961),
);

export const STOCK: readonly Copy[] = [witch, souls(1842), souls(2015), sails, solaris];

/** The reader's own book, as it was written. It may be a ready one, in either language. */
export function ownCopy(book: Book): Copy {
  const ready = STOCK.find(({ spine }) => spine.en.equals(book));
  return { book: ready?.book ?? book, spine: { ru: book, en: book } };
}

export type Side = "a" | "b";
export const SIDES: readonly Side[] = ["a", "b"];

/** One book short of being equal. */
export const OPENING: Readonly<Record<Side, readonly Copy[]>> = {
  a: [witch, souls(1842), sails, solaris],
  b: [solaris, souls(2015), witch],
};
