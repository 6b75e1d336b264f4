export class Book {
  constructor(
    readonly name: string,
    readonly author: string,
    readonly year: number,
  ) {}

  /** Editions of a book are the same book, so the year is not compared. */
  equals(other: Book): boolean {
    return this.name === other.name && this.author === other.author;
  }
}

export class Library {
  constructor(
    readonly name: string,
    readonly books: readonly Book[] = [],
  ) {}

  add(book: Book): Library {
    return new Library(this.name, [...this.books, book]);
  }

  copiesOf(book: Book): number {
    return this.books.filter((each) => each.equals(book)).length;
  }

  compareTo(other: Library): number {
    return this.books.length - other.books.length;
  }

  equals(other: Library): boolean {
    const hasAsMany = (book: Book) => this.copiesOf(book) === other.copiesOf(book);
    return this.compareTo(other) === 0 && this.books.every(hasAsMany);
  }

  toString(): string {
    return `${this.name} (число книг: ${this.books.length})`;
  }
}
