import { groupBy } from "../group-by.ts";
import type { Student } from "../marks/students.ts";
import { ENOUGH, isOneFile, peersAmong, shareOf } from "./evidence.ts";
import { sizeOf } from "./fingerprints.ts";
import type { Side } from "./pairs.ts";
import { without, writtenIn } from "./written.ts";

/** Work that is like a model answer. It is a reason to look, and changes no mark. */
export interface ModelMatch extends Side {
  readonly exercise: string;
  /** How much of the smaller of the two is in the other, from 0 to 1. */
  readonly share: number;
}

/** Higher than for a pair, since a statement and its hints lead everyone towards its answer. */
const LEAST_SHARE = 0.8;

/** Each student's closest match at each exercise, however many have it; the most alike first. */
export function findModelMatches(students: readonly Student[]): ModelMatch[] {
  const { given, written } = writtenIn(students);
  const works = students.flatMap(({ seat: { student }, rows }) =>
    rows.flatMap(({ file, program, exercise, models }) =>
      program && exercise !== null && models?.length
        ? [{ student, file, program, exercise, models, own: written(program) }]
        : [],
    ),
  );
  const matches = [...groupBy(works, ({ exercise }) => exercise).values()].flatMap((same) => {
    const peers = peersAmong(same.map(({ own }) => own));
    const best = new Map<string, ModelMatch>();
    for (const { models, own, ...work } of same) {
      for (const model of models.map((each) => without(each, given))) {
        const share = shareOf(own, model);
        const isLong = sizeOf(own, model) >= ENOUGH && share >= LEAST_SHARE;
        if (!isLong && !isOneFile(own, model, peers)) continue;
        if (share <= (best.get(work.student)?.share ?? 0)) continue;
        const shared = new Set([...own].filter((each) => model.has(each)));
        best.set(work.student, { ...work, own: shared, share });
      }
    }
    return [...best.values()];
  });
  return matches.sort((a, b) => b.share - a.share);
}
