import type { Program } from "@lab/checker";
import { groupBy } from "../group-by.ts";
import type { Student } from "../marks/students.ts";
import {
  ENOUGH,
  ENOUGH_VERBATIM,
  FLOOR,
  isOneFile,
  peersAmong,
  shapeOf,
  shareOf,
} from "./evidence.ts";
import { type Fingerprints, sizeOf } from "./fingerprints.ts";
import { without, writtenIn } from "./written.ts";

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

interface Work {
  readonly exercise: string | null;
  /** Members of one team hand in the same files. */
  readonly author: string;
  readonly shape: string;
  /** All but the starter. */
  readonly whole: Side;
  /** Less what most of the class has, too, which may have been written on the board. */
  rare: Side;
  /** How many fingerprints it shares with the work that is being compared. */
  votes: number;
}

const LEAST_SHARE = 0.7;
/** Of those who share a fingerprint, each is compared with this many, so a large group is a chain. */
const NEIGHBOURS = 8;
/** Fewer than this who chose one exercise may all be copies, if they are not most of the class. */
const CROWD = 8;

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
      const whole = { student: seat.student, file, program, own: written(program) };
      const shape = shapeOf(whole.own);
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
  for (const work of works) work.rare = { ...work.rare, own: without(work.rare.own, common) };
}

/** Each work after the earlier ones that share the most with it. To try all would take too long. */
function* candidates(works: readonly Work[]): Generator<[Work, Work]> {
  const latest = new Map<number, Work[]>();
  // However many come between them, a work meets the first with its text and with its shape.
  const first = new Map<string, Work>();
  for (const work of works) {
    const met: Work[] = [];
    for (const each of work.whole.own) {
      const holders = latest.get(each) ?? [];
      for (const other of holders) if (other.votes++ === 0) met.push(other);
      if (holders.push(work) === 1) latest.set(each, holders);
      if (holders.length > NEIGHBOURS) holders.shift();
    }
    const twins = [work.whole.program.source, work.shape].flatMap((key) => {
      const earlier = first.get(key);
      if (!earlier) first.set(key, work);
      return earlier ?? [];
    });
    const ranked = new Set([...twins, ...met.sort((a, b) => b.votes - a.votes)]);
    const others = [...ranked].filter(({ author }) => author !== work.author);
    for (const other of met) other.votes = 0;
    for (const other of others.slice(0, NEIGHBOURS)) yield [other, work];
  }
}

/** One file is a copy however many hand it in. Otherwise only what is rare tells. */
function compare(first: Work, second: Work, peers: readonly Fingerprints[]): Similar | undefined {
  const pairOf = (a: Side, b: Side): Similar => ({ sides: [a, b], share: shareOf(a.own, b.own) });
  const [a, b] = [first.whole, second.whole];
  const isVerbatim = a.program.source === b.program.source && first.shape === second.shape;
  if (isVerbatim && sizeOf(a.own) >= ENOUGH_VERBATIM) return pairOf(a, b);
  if (isOneFile(a.own, b.own, peers)) return pairOf(a, b);
  if (sizeOf(first.rare.own, second.rare.own) < ENOUGH) return undefined;
  const pair = pairOf(first.rare, second.rare);
  return pair.share >= LEAST_SHARE ? pair : undefined;
}

/** The pairs of students whose programs are alike, whatever the names in them; the most alike first. */
export function findSimilar(students: readonly Student[]): Similar[] {
  const works = worksOf(students);
  const byExercise = groupBy(works, ({ exercise }) => exercise);
  dropCommon(works, 3);
  if (byExercise.size > 1) for (const same of byExercise.values()) dropCommon(same, CROWD);

  const peers = new Map(
    Array.from(byExercise, ([id, same]) => [id, peersAmong(same.map(({ whole }) => whole.own))]),
  );
  const pairs = new Map<string, Similar>();
  for (const [a, b] of candidates(works.filter(({ whole }) => sizeOf(whole.own) >= FLOOR))) {
    const pair = compare(a, b, peers.get(b.exercise) ?? []);
    const key = `${a.author}\n${b.author}`;
    if (pair && pair.share > (pairs.get(key)?.share ?? 0)) pairs.set(key, pair);
  }
  return [...pairs.values()].sort((a, b) => b.share - a.share);
}
