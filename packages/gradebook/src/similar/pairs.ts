import type { Program } from "@lab/checker";
import { groupBy } from "../group-by.ts";
import type { Student } from "../marks/students.ts";
import { type Fingerprints, sizeOf } from "./fingerprints.ts";
import { LEAST_SHARED, without, writtenIn } from "./written.ts";

/** One of two programs that are alike. */
export interface Side {
  readonly student: string;
  readonly file: string;
  readonly program: Program;
  /** The fingerprints by which it was found alike. */
  readonly own: ReadonlySet<number>;
}

/** Two students whose programs are alike. It is a reason to look, and changes no mark. */
export interface Similar {
  readonly sides: readonly [Side, Side];
  /** How much of the smaller program's own code is in the other, from 0 to 1. */
  readonly share: number;
}

/** A program as it is compared, with the size of its `own`. */
interface Sized extends Side {
  readonly size: number;
}

interface Work {
  readonly exercise: string | null;
  /** Members of one team hand in the same files. */
  readonly author: string;
  /** The same for programs that have the same fingerprints. */
  readonly shape: string;
  /** All but the starter. */
  readonly whole: Sized;
  /** Less what most of the class has, too, which may have been written on the board. */
  rare: Sized;
  /** How many fingerprints it shares with the work that is being compared. */
  votes: number;
}

const LEAST_SHARE = 0.7;
/** Two programs are one file, retouched, if no more of either than this is its own. */
const MOST_RETOUCHED = { share: 0.15, tokens: 60 };
/** Of those who share a fingerprint, each is compared with this many, so a large group is a chain. */
const NEIGHBOURS = 8;
/** Fewer than this who chose one exercise may all be copies, if they are not most of the class. */
const CROWD = 8;

const sized = (side: Omit<Side, "own">, own: Fingerprints): Sized => ({
  ...side,
  own,
  size: sizeOf(own),
});

function worksOf(students: readonly Student[]): Work[] {
  const { written } = writtenIn(students);
  const seen = new Set<string>();
  return students.flatMap(({ seat, rows }) =>
    rows.flatMap((row) => {
      const { file, program, exercise } = row;
      if (!program || seen.has(file)) return [];
      seen.add(file);
      const team = seat.handIns.find(({ student }) => student === row.student)?.team;
      const author = team === undefined ? seat.student : `/${team}`;
      const whole = sized({ student: seat.student, file, program }, written(program));
      const shape = [...whole.own].sort((a, b) => a - b).join();
      return [{ exercise, author, shape, whole, rare: whole, votes: 0 }];
    }),
  );
}

/** Leaves out what more than half of the authors have, if those are at least `least`. */
function dropCommon(works: readonly Work[], least: number): void {
  // Those who hand in one file count as one, or they would make it common.
  const distinct = new Map(works.map((work) => [work.shape, work]));
  const authors = groupBy([...distinct.values()], ({ author }) => author);
  const most = Math.max(Math.floor(authors.size / 2), least - 1);
  const counts = new Map<number, number>();
  const common = new Set<number>();
  for (const theirs of authors.values()) {
    for (const each of new Set(theirs.flatMap(({ rare }) => [...rare.own]))) {
      const count = (counts.get(each) ?? 0) + 1;
      counts.set(each, count);
      if (count > most) common.add(each);
    }
  }
  if (common.size === 0) return;
  for (const work of works) work.rare = sized(work.rare, without(work.rare.own, common));
}

/** Each work after the earlier ones that share the most with it. To try all would take too long. */
function* candidates(works: readonly Work[]): Generator<[Work, Work]> {
  const latest = new Map<number, Work[]>();
  const firstOfShape = new Map<string, Work>();
  for (const work of works) {
    const met: Work[] = [];
    for (const each of work.whole.own) {
      const holders = latest.get(each) ?? [];
      for (const other of holders) if (other.votes++ === 0) met.push(other);
      if (holders.push(work) === 1) latest.set(each, holders);
      if (holders.length > NEIGHBOURS) holders.shift();
    }
    const twin = firstOfShape.get(work.shape);
    if (!twin) firstOfShape.set(work.shape, work);
    const ranked = new Set([twin ?? [], met.sort((a, b) => b.votes - a.votes)].flat());
    const others = [...ranked].filter(({ author }) => author !== work.author);
    for (const other of met) other.votes = 0;
    for (const other of others.slice(0, NEIGHBOURS)) yield [other, work];
  }
}

/** One file is a copy however many hand it in. Otherwise only what is rare tells. */
function compare(first: Work, second: Work): Similar | undefined {
  const larger = Math.max(first.whole.size, second.whole.size);
  const differing = larger - sizeOf(first.whole.own, second.whole.own);
  const isOneFile = differing <= Math.min(MOST_RETOUCHED.share * larger, MOST_RETOUCHED.tokens);
  const [a, b] = isOneFile ? [first.whole, second.whole] : [first.rare, second.rare];
  const shared = sizeOf(a.own, b.own);
  const share = Math.round((100 * shared) / Math.min(a.size, b.size)) / 100;
  return shared >= LEAST_SHARED && share >= LEAST_SHARE ? { sides: [a, b], share } : undefined;
}

/** The pairs of students whose programs are alike, whatever the names in them; the most alike first. */
export function findSimilar(students: readonly Student[]): Similar[] {
  const works = worksOf(students);
  const byExercise = [...groupBy(works, ({ exercise }) => exercise).values()];
  dropCommon(works, 3);
  if (byExercise.length > 1) for (const same of byExercise) dropCommon(same, CROWD);

  const pairs = new Map<string, Similar>();
  for (const [a, b] of candidates(works.filter(({ whole }) => whole.size >= LEAST_SHARED))) {
    const pair = compare(a, b);
    const key = `${a.author}\n${b.author}`;
    if (pair && pair.share > (pairs.get(key)?.share ?? 0)) pairs.set(key, pair);
  }
  return [...pairs.values()].sort((a, b) => b.share - a.share);
}
