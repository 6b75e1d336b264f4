import type { Problem } from "../problem.ts";

/** Thrown by the host through the learner's code, which has no way to catch it. */
export class Halt extends Error {
  constructor(readonly problem: Problem) {
    super(problem.kind);
  }
}
