import { deepEqual, show } from "../values.ts";

class AssertionError extends Error {}

/** A program may assert as a check does. */
export const ASSERTS = {
  assert(holds: unknown, said = "the condition is false"): void {
    if (!holds) throw new AssertionError(said);
  },
  assertEqual(actual: unknown, expected: unknown, said?: string): void {
    if (deepEqual(actual, expected)) return;
    throw new AssertionError(said ?? `${show(actual)} is not ${show(expected)}`);
  },
};
