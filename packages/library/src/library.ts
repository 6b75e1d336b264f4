import { type Language, requireText, ValueError } from "@lab/text";
import { Book } from "./book.ts";

/** A book, as it was first added, and the number of its copies. */
export interface Holding {
  readonly book: Book;
  readonly copies: number;
}

/** A book on top of the earlier ones. Libraries share what lies below, so adding copies nothing. */
interface Pile {
  readonly top: Book;
  readonly below: Pile | undefined;
  readonly height: number;
}

/** A named collection of books, with any number of copies of each. It never changes. */
export class Library {
  readonly name: string;
  #pile: Pile | undefined;

  constructor(name: string, books: Iterable<Book> = []) {
    this.name = requireText("name", name);
    for (const book of books) this.#pile = put(book, this.#pile);
  }

  /** The number of copies. */
  get count(): number {
    return this.#pile?.height ?? 0;
  }

  /** Every copy, in the order of adding. */
  get books(): Book[] {
    const books: Book[] = [];
    for (let pile = this.#pile; pile; pile = pile.below) books.push(pile.top);
    return books.reverse();
  }

  /** The different books by their `key`, in the order of adding. */
  holdings(): Map<string, Holding> {
    const holdings = new Map<string, Holding>();
    for (const copy of this.books) {
      const { book = copy, copies = 0 } = holdings.get(copy.key) ?? {};
      holdings.set(copy.key, { book, copies: copies + 1 });
    }
    return holdings;
  }

  /** A new library of the same name with one more book, in constant time. */
  add(book: Book): Library {
    const larger = new Library(this.name);
    larger.#pile = put(book, this.#pile);
    return larger;
  }

  /** The same books the same number of times, in any order. */
  equals(other: Library): boolean {
    if (this.count !== other.count) return false;
    const theirs = other.holdings();
    return [...this.holdings()].every(([key, { copies }]) => theirs.get(key)?.copies === copies);
  }

  /** -1, 0 or 1, by the number of copies alone: 0 does not mean that the two are equal. */
  compareTo(other: Library): number {
    return Math.sign(this.count - other.count);
  }

  /** `Библиотека МФТИ (число книг: 1)`. */
  toString(language: Language = "ru"): string {
    return `${this.name} (${{ ru: "число книг", en: "books" }[language]}: ${this.count})`;
  }
}

function put(top: Book, below: Pile | undefined): Pile {
  if (top instanceof Book) return { top, below, height: (below?.height ?? 0) + 1 };
  throw new ValueError({ ru: "book: ожидается книга (Book)", en: "book must be a Book" });
}
