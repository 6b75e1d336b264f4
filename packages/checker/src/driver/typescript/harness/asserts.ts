import { Failure, MAX_TEXT } from "./problems.ts";
import { deepEqual, show } from "./values.ts";

/** What the compiler adds to an assert: its call as text, its operator, and the call itself. */
type Site = readonly [call: string, operator: string, again: (() => unknown) | undefined];

const UNKNOWN: Site = ["", "", undefined];
const lefts: unknown[] = [];
const rights: unknown[] = [];

function fail([call, operator, again]: Site, actual: unknown, expected: unknown, said?: string) {
  const text = said === undefined ? undefined : String(said).slice(0, MAX_TEXT);
  const values = { actual: show(actual), expected: show(expected) };
  return new Failure(
    { kind: "mismatch", call, operator: operator || "==", text, ...values },
    again,
  );
}

function assertAt(site: Site, holds: unknown, said?: string): void {
  const [actual, expected] = site[1] ? [lefts.pop(), rights.pop()] : [holds, true];
  if (!holds) throw fail(site, actual, expected, said);
}

function assertEqualAt(site: Site, actual: unknown, expected: unknown, said?: string): void {
  if (!deepEqual(actual, expected)) throw fail(site, actual, expected, said);
}

const keepIn = (values: unknown[]) => (value: unknown) => values[values.push(value) - 1];

/** The two asserts as anyone may call them. */
export const plainAsserts = {
  assert: assertAt.bind(undefined, UNKNOWN),
  assertEqual: assertEqualAt.bind(undefined, UNKNOWN),
};

/** What the compiler rewrites them to in a check. */
export const compiledAsserts = {
  __assert: assertAt,
  __assertEqual: assertEqualAt,
  __left: keepIn(lefts),
  __right: keepIn(rights),
};
