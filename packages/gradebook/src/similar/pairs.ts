// Dolos's own index compares every pair, and revisits a common fingerprint's files for each new one.
// Both take time as the square of the class, so only its fingerprints are used.
import type { Program } from "@lab/checker";
import type { Row } from "../gradebook.ts";
import { groupBy } from "../group-by.ts";
import type { Student } from "../marks/students.ts";
import { allFingerprintsOf, fingerprintsOf } from "./fingerprints.ts";

/** One of two programs that are alike. */
export interface Side {
  readonly student: string;
  readonly file: string;
  readonly program: Program;
  /** Its fingerprints, less the starter's and those that most of the class has. */
  readonly own: ReadonlySet<number>;
}

/** Two students whose programs are alike. It is a reason to look, and changes no mark. */
export interface Similar {
  readonly sides: readonly [Side, Side];
  /** How much of the smaller program's own code is in the other, from 0 to 1. */
  readonly share: number;
}

interface Work extends Side {
  readonly own: Set<number>;
  readonly row: Row;
  /** Members of one team hand in the same files. */
  readonly author: string;
  /** How many fingerprints it shares with the work that is being compared. */
  votes: number;
}

const LEAST_SHARE = 0.7;
/** About ten lines. Less than this, two people may well write alike. */
const LEAST_SHARED = 16;
/** Of those who share a fingerprint, each is compared with this many, so a large ring is a chain. */
const NEIGHBOURS = 8;
/** Fewer than this who chose one exercise may all be copies, if they are not most of the class. */
const CROWD = 8;

function worksOf(students: readonly Student[]): Work[] {
  const seen = new Set<string>();
  return students.flatMap(({ seat, rows }) =>
    rows.flatMap((row) => {
      const { file, program } = row;
      if (!program || seen.has(file)) return [];
      seen.add(file);
      const team = seat.handIns.find(({ student }) => student === row.student)?.team;
      const author = team === undefined ? seat.student : `/${team}`;
      return [
        {
          student: seat.student,
          file,
          program,
          row,
          author,
          votes: 0,
          own: fingerprintsOf(program),
        },
      ];
    }),
  );
}

function drop(works: readonly Work[], hashes: readonly number[]): void {
  const unwanted = new Set(hashes);
  if (unwanted.size === 0) return;
  for (const { own } of works) for (const hash of own) if (unwanted.has(hash)) own.delete(hash);
}

/** What more than half of these works' authors have, if those are at least `least`. */
function commonIn(works: readonly Work[], least: number): number[] {
  const authors = groupBy(works, ({ author }) => author);
  const most = Math.max(Math.floor(authors.size / 2), least - 1);
  const counts = new Map<number, number>();
  const common: number[] = [];
  for (const theirs of authors.values()) {
    const only = theirs.length === 1 ? theirs[0]?.own : undefined;
    for (const hash of only ?? new Set(theirs.flatMap(({ own }) => [...own]))) {
      const count = (counts.get(hash) ?? 0) + 1;
      counts.set(hash, count);
      if (count === most + 1) common.push(hash);
    }
  }
  return common;
}

function handedOut(students: readonly Student[]): number[] {
  const rows = students.flatMap((student) => student.rows);
  const starters = new Map(rows.map(({ starter, program }) => [starter, program?.runtime]));
  return [...starters].flatMap(([text, runtime]) =>
    text && runtime ? allFingerprintsOf(text, runtime) : [],
  );
}

/** Each work after each of the earlier ones that share the most with it. */
function* candidates(works: readonly Work[]): Generator<[Work, Work]> {
  const latest = new Map<number, Work[]>();
  for (const work of works) {
    const met: Work[] = [];
    for (const hash of work.own) {
      const holders = latest.get(hash) ?? [];
      for (const other of holders) if (other.votes++ === 0) met.push(other);
      if (holders.push(work) === 1) latest.set(hash, holders);
      if (holders.length > NEIGHBOURS) holders.shift();
    }
    const others = met.filter(({ author }) => author !== work.author);
    const likeliest = others.sort((a, b) => b.votes - a.votes).slice(0, NEIGHBOURS);
    for (const other of met) other.votes = 0;
    for (const other of likeliest) yield [other, work];
  }
}

/** The pairs of students whose programs are alike, whatever the names in them; the most alike first. */
export function findSimilar(students: readonly Student[]): Similar[] {
  const works = worksOf(students);
  const byExercise = [...groupBy(works, ({ row }) => row.exercise).values()];
  drop(works, [...handedOut(students), ...commonIn(works, 3)]);
  if (byExercise.length > 1) for (const same of byExercise) drop(same, commonIn(same, CROWD));

  const pairs = new Map<string, Similar>();
  for (const sides of candidates(works.filter(({ own }) => own.size >= LEAST_SHARED))) {
    const [a, b] = sides;
    let shared = 0;
    for (const hash of a.own) if (b.own.has(hash)) shared += 1;
    const share = Math.round((100 * shared) / Math.min(a.own.size, b.own.size)) / 100;
    if (shared < LEAST_SHARED || share < LEAST_SHARE) continue;
    const key = `${a.author}\n${b.author}`;
    if (share > (pairs.get(key)?.share ?? 0)) pairs.set(key, { sides, share });
  }
  return [...pairs.values()].sort((a, b) => b.share - a.share);
}
