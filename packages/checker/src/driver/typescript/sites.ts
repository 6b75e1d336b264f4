// What an instrumented check calls as it runs.
import { Failure, MAX_TEXT } from "./failure.ts";
import { deepEqual } from "./values.ts";

/** An expression of the checks, and a way to work out any code in its place. */
export type Site = readonly [start: number, end: number, peek: (code: string) => unknown];

/** A failed assert. Its values are shown only later, since a law fails many times over. */
export class Mismatch extends Failure {
  constructor(
    operator: string,
    readonly actual: unknown,
    readonly expected: unknown,
    said: unknown,
  ) {
    const text = said === undefined ? undefined : String(said).slice(0, MAX_TEXT);
    super({ kind: "mismatch", operator, text });
  }
}

const sites = new WeakMap<object, Site>();

/** The innermost expression of the checks that was being worked out when this was thrown. */
export const siteOf = (error: unknown): Site | undefined => sites.get(Object(error));

/** The two asserts as anyone may call them. */
export const asserts = {
  assert(holds: unknown, said?: string): void {
    if (!holds) throw new Mismatch("==", holds, true, said);
  },
  assertEqual(actual: unknown, expected: unknown, said?: string): void {
    if (!deepEqual(actual, expected)) throw new Mismatch("==", actual, expected, said);
  },
};

/** What instrument.ts puts in a check. */
export const instruments = {
  __equal: deepEqual,
  __compare(
    site: Site,
    operator: string,
    test: (actual: unknown, expected: unknown) => unknown,
    ...[actual, expected, said]: unknown[]
  ): void {
    // What has no `includes` does not contain anything, and that is the learner's mistake.
    const isLookup = operator === "contains" || operator === "lacks";
    const isAble = !isLookup || "includes" in Object(actual) || "has" in Object(actual);
    if (isAble && test(actual, expected)) return;
    const mismatch = new Mismatch(operator, actual, expected, said);
    sites.set(mismatch, site);
    throw mismatch;
  },
  __call(site: Site, call: () => unknown): unknown {
    try {
      return call();
    } catch (error) {
      if (!siteOf(error)) sites.set(Object(error), site);
      throw error;
    }
  },
};
