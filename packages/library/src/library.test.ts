import fc from "fast-check";
import { expect, test } from "vitest";
import { Book, describeComparison, Library } from "./index.ts";

const witch = new Book("Ведьма", "Фриц Лейбер", 1943);
const mechanics = new Book(
  "Теоретическая физика. Том 1. Механика",
  "Ландау Л.Д., Лифшиц Е.М.",
  2004,
);
const book = fc
  .tuple(fc.constantFrom("a", "b", "a b"), fc.constantFrom("c", "b c"), fc.nat(2000))
  .map((details) => new Book(...details));
const filled = (books) => books.reduce((library, next) => library.add(next), new Library("Л"));

test("adding gives a new library of the same name, and leaves the old one as it was", () => {
  const empty = new Library("Библиотека МФТИ");
  const [one, other] = [empty.add(mechanics), empty.add(witch)];
  expect([empty.books, one.books, other.books]).toEqual([[], [mechanics], [witch]]);
  expect(one.name).toBe("Библиотека МФТИ");
});

test("the statement's libraries are equal until one gets a second copy", () => {
  const [first, second] = ["Библиотека МФТИ", "Ленинка"].map((name) =>
    new Library(name).add(witch),
  );
  expect([first.compareTo(second), first.equals(second)]).toEqual([0, true]);
  expect([first.add(witch).compareTo(second), first.add(witch).equals(second)]).toEqual([1, false]);
});

test("a library prints its name and its number of books", () => {
  const library = new Library("Библиотека МФТИ").add(new Book("Дважды умершая", "-", 1600));
  expect(String(library)).toBe("Библиотека МФТИ (число книг: 1)");
});

test("books are equal by name and author, and the year does not count", () => {
  expect(witch.equals(new Book("ВЕДЬМА", "Фриц  Лейбер", 2001))).toBe(true);
  expect(witch.equals(new Book("Ведьма", "Антон Чехов", 1943))).toBe(false);
  expect(new Book("a b", "c", 1).equals(new Book("a", "b c", 1))).toBe(false);
});

test("two libraries can be neither greater, less nor equal", () => {
  const [a, b] = [filled([witch, witch, mechanics]), filled([witch, mechanics, mechanics])];
  expect([a.compareTo(b), a.equals(b)]).toEqual([0, false]);
  expect(describeComparison(a, b).en).toMatch(/as many books, but not the same/);
});

test("the order of adding never matters", () => {
  const twoOrders = fc
    .array(book)
    .chain((books) =>
      fc.tuple(fc.constant(books), fc.shuffledSubarray(books, { minLength: books.length })),
    );
  fc.assert(fc.property(twoOrders, ([a, b]) => filled(a).equals(filled(b))));
});

test("libraries are equal just when their sorted lists of names and authors are", () => {
  const listed = (books) => String(books.map(({ name, author }) => `${name}|${author}`).sort());
  const few = fc.array(book, { maxLength: 3 });
  fc.assert(
    fc.property(few, few, (a, b) => filled(a).equals(filled(b)) === (listed(a) === listed(b))),
    { numRuns: 1000 },
  );
});

test("100,000 books can be added one at a time, listed and compared", () => {
  const books = Array.from({ length: 100_000 }, (_, n) => new Book(`Том ${n}`, "-", 2000));
  expect(filled(books).equals(new Library("Л", books.toReversed()))).toBe(true);
});

test.each([
  ["name", () => new Book("", "-", 1)],
  ["author", () => new Book("a", " ", 1)],
  ["year", () => new Book("a", "-", 1943.5)],
  ["name", () => new Library("")],
  ["book", () => new Library("Л").add("Ведьма")],
])("a senseless %s is refused by name", (field, act) => {
  expect(act).toThrow(new RegExp(`^${field} must be`));
});
