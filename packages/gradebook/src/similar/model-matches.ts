import type { Student } from "../marks/students.ts";
import { sizeOf } from "./fingerprints.ts";
import type { Side } from "./pairs.ts";
import { LEAST_SHARED, without, writtenIn } from "./written.ts";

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
  const matches = students.flatMap(({ seat: { student }, rows }) => {
    const best = new Map<string, ModelMatch>();
    for (const { file, program, exercise, models = [] } of rows) {
      if (!program || exercise === null || models.length === 0) continue;
      const work = written(program);
      for (const model of models.map((each) => without(each, given))) {
        const shared = sizeOf(work, model);
        if (shared < LEAST_SHARED) continue;
        const share = Math.round((100 * shared) / Math.min(sizeOf(work), sizeOf(model))) / 100;
        if (share < LEAST_SHARE || share <= (best.get(exercise)?.share ?? 0)) continue;
        const own = new Set([...work].filter((each) => model.has(each)));
        best.set(exercise, { student, file, program, own, exercise, share });
      }
    }
    return [...best.values()];
  });
  return matches.sort((a, b) => b.share - a.share);
}
