export class Book {
  constructor(name: string, author: string, year: number) {}
}

export class Library {
  constructor(name: string) {}

  add(book: Book): Library {
    throw new Error("Not implemented");
  }

  compareTo(other: Library): number {
    throw new Error("Not implemented");
  }

  equals(other: Library): boolean {
    throw new Error("Not implemented");
  }

  toString(): string {
    throw new Error("Not implemented");
  }
}
