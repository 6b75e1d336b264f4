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
      return [{ student: seat.student, file, program, row, author, own: fingerprintsOf(program) }];
    }),
  );
}

function holdersOf(works: readonly Work[]): Map<number, Work[]> {
  const holders = new Map<number, Work[]>();
  for (const work of works) {
    for (const hash of work.own) {
      const earlier = holders.get(hash);
      if (earlier) earlier.push(work);
      else holders.set(hash, [work]);
    }
  }
  return holders;
}

const authorsOf = (works: readonly Work[]) => new Set(works.map(({ author }) => author)).size;

/** Takes out what more than half of these works' authors have, if those are at least `least`. */
function dropCommon(works: readonly Work[], least: number): void {
  const most = Math.max(authorsOf(works) / 2, least - 1);
  for (const [hash, holders] of holdersOf(works)) {
    if (holders.length <= most || authorsOf(holders) <= most) continue;
    for (const { own } of holders) own.delete(hash);
  }
}

function dropStarters(works: readonly Work[], students: readonly Student[]): void {
  const starters = new Map(
    students.flatMap(({ rows }) => rows.map((row) => [row.starter, row.program?.runtime])),
  );
  const given = new Set(
    [...starters].flatMap(([text, runtime]) =>
      text && runtime ? allFingerprintsOf(text, runtime) : [],
    ),
  );
  for (const { own } of works) for (const hash of own) if (given.has(hash)) own.delete(hash);
}

/** For each work, the later ones that share the most with it. */
function* candidates(works: readonly Work[]): Generator<[Work, Work]> {
  const holders = holdersOf(works);
  const passed = new Map<number, number>();
  for (const work of works) {
    const votes = new Map<Work, number>();
    for (const hash of work.own) {
      const next = (passed.get(hash) ?? 0) + 1;
      passed.set(hash, next);
      for (const other of holders.get(hash)?.slice(next, next + NEIGHBOURS) ?? []) {
        if (other.author !== work.author) votes.set(other, (votes.get(other) ?? 0) + 1);
      }
    }
    const likeliest = [...votes].sort((a, b) => b[1] - a[1]).slice(0, NEIGHBOURS);
    for (const [other] of likeliest) yield [work, other];
  }
}

/** The pairs of students whose programs are alike, whatever the names in them; the most alike first. */
export function findSimilar(students: readonly Student[]): Similar[] {
  const works = worksOf(students);
  dropStarters(works, students);
  for (const same of groupBy(works, ({ row }) => row.exercise).values()) dropCommon(same, CROWD);
  dropCommon(works, 3);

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
