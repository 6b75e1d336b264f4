import { strictEqual } from "node:assert/strict";
import { Book, Library } from "@lab/library";
import { race } from "../measure.ts";
import { figure, report } from "../report.ts";

/** One filling is too quick to time. */
const FILLINGS = 20;

function filling(count: number): () => number {
  const books = Array.from({ length: count }, (_, n) => new Book(`Том ${n}`, "-", 2000));
  return () => {
    let total = 0;
    for (let done = 0; done < FILLINGS; done++) {
      total += books.reduce((library, book) => library.add(book), new Library("Ленинка")).count;
    }
    return total / FILLINGS;
  };
}

const [many, few] = await race(filling(100_000), filling(10_000));
strictEqual(many.answer, 100_000);
strictEqual(few.answer, 10_000);

// Linear growth gives 10, and quadratic 100.
report(
  "time to add 100,000 books one at a time, beside 10,000",
  many.ms / few.ms,
  { atMost: 30 },
  `${figure(many.ms / FILLINGS)} ms beside ${figure(few.ms / FILLINGS)} ms`,
);
