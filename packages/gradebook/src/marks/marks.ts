import { type Bin, binsOf, isShort } from "../bins.ts";
import type { Gradebook } from "../gradebook.ts";
import type { ModelMatch } from "../similar/model-matches.ts";
import type { Similar } from "../similar/pairs.ts";
import { numberIn } from "../wording.ts";
import { register } from "./register.ts";
import { assess, type Standing, type Student, USUAL_OUT_OF } from "./students.ts";

/** A gradebook, with one mark for each student. */
export interface Marks extends Gradebook {
  readonly students: readonly Student[];
  readonly similar: readonly Similar[];
  readonly modelMatches?: readonly ModelMatch[] | undefined;
}

/** The students at a glance. */
export interface Standings {
  readonly counts: Readonly<Record<Standing, number>>;
  readonly outOf: number;
  /** Among those who have a mark. */
  readonly mean: number | undefined;
  /** A bar a point on a short scale, or else by tenths. */
  readonly bins: readonly Bin[];
}

/** The marks as they are, or for bare rows, each student's best exercise out of 100. */
export function marksOf(book: Gradebook | Marks): Marks {
  if ("students" in book) return book;
  const seats = register({ submissions: [...book.rows, ...book.pending] });
  return { ...book, students: assess(book, seats), similar: [] };
}

/** The figures that the terminal, the report and the page all lead with. */
export function standingsOf({ students, language }: Marks): Standings {
  const count = (wanted: Standing) => students.filter(({ status }) => status === wanted).length;
  const marks = students.flatMap(({ mark }) => mark ?? []);
  const outOf = students[0]?.outOf ?? USUAL_OUT_OF;
  const steps = isShort(outOf) ? outOf : 10;
  const shares = marks.map((mark) => mark / outOf);
  return {
    counts: { marked: count("marked"), review: count("review"), missing: count("missing") },
    outOf,
    mean: marks.length > 0 ? marks.reduce((sum, mark) => sum + mark) / marks.length : undefined,
    bins: binsOf(shares, steps, (step) => numberIn((step * outOf) / steps, language)),
  };
}
