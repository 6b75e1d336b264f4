import { ValueError } from "@lab/text";
import { Book } from "./book.ts";

/**
 * Books in the order of adding. It never changes: a longer shelf holds its last book and the shelf
 * before it, so adding copies nothing.
 */
export class Shelf implements Iterable<Book> {
  static readonly #EMPTY = new Shelf(0);

  private constructor(
    readonly size: number,
    private readonly last?: Book,
    private readonly before?: Shelf,
  ) {}

  static of(books: Iterable<Book>): Shelf {
    if (books instanceof Shelf) return books;
    let shelf = Shelf.#EMPTY;
    for (const book of books) shelf = shelf.with(book);
    return shelf;
  }

  with(book: Book): Shelf {
    if (book instanceof Book) return new Shelf(this.size + 1, book, this);
    throw new ValueError({ ru: "book: ожидается книга (Book)", en: "book must be a Book" });
  }

  [Symbol.iterator](): Iterator<Book> {
    const books: Book[] = [];
    for (let shelf: Shelf | undefined = this; shelf?.last; shelf = shelf.before) {
      books.push(shelf.last);
    }
    return books.reverse().values();
  }
}
