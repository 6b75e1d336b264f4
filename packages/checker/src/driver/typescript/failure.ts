import type { Problem } from "../../protocol.ts";

/** The file that the checks' frames are in. No program can have one of this name. */
export const CHECKS = "<checks>";

export const MAX_TEXT = 2000;

/** A check did not hold, or cannot go on. */
export class Failure extends Error {
  constructor(readonly problem: Problem) {
    super(problem.kind);
  }
}

/** What only the place that caught a learner's error can know about it. */
export const FACTS = new WeakMap<object, Partial<Problem>>();
