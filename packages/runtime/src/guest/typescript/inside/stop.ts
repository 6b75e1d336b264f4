import type { Problem } from "../../../problem.ts";

/** Ends the program, or its present statement: compiled code lets it pass every `catch`. */
export class Stop extends Error {
  constructor(
    readonly problem: Problem,
    /** What `process.exit` was given. */
    readonly status = 0,
  ) {
    super(problem.kind);
  }
}

let pending: Stop | undefined;

export function stop(problem: Problem, status?: number): never {
  pending ??= new Stop(problem, status);
  throw pending;
}

/** Throws the stop that is under way, which a `catch` or a promise may have swallowed. */
export function pass(): void {
  if (pending) throw pending;
}

/** Ends the stop that is under way, and gives it. */
export function takeStop(): Stop | undefined {
  const taken = pending;
  pending = undefined;
  return taken;
}
