import type { Problem } from "../../../protocol.ts";
import { placeIn } from "./stack.ts";
import { show } from "./values.ts";

export const MAX_TEXT = 2000;

/** A check did not hold, or cannot go on. */
export class Failure extends Error {
  constructor(
    readonly problem: Problem,
    /** Makes the failed call once more, for its path to be traced. */
    readonly again?: () => unknown,
  ) {
    super(problem.kind);
  }
}

export function stackOf(error: unknown): string {
  return error instanceof Error ? (error.stack ?? "") : "";
}

/** The problem, with the learner's own frames and none of ours. */
export function describe(error: unknown): Problem {
  return { ...placeIn(stackOf(error)), ...cause(error) };
}

function cause(error: unknown): Problem {
  if (error instanceof Failure) return error.problem;
  // With no memory left for an error, QuickJS throws null.
  if (error === null) return { kind: "memory" };
  if (!(error instanceof Error)) return { kind: "exception", text: `throw ${show(error)}` };
  if (error.name === "InternalError") {
    if (/stack overflow/.test(error.message)) return { kind: "recursion" };
    if (/out of memory|string too long/.test(error.message)) return { kind: "memory" };
  }
  const name = /^'?([^' ]+)'? is not defined/.exec(error.message)?.[1];
  return { kind: "exception", text: `${error.name}: ${error.message}`.slice(0, MAX_TEXT), name };
}
