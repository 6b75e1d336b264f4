import { inspect } from "../inspect.ts";
import { partOf } from "../missing.ts";
import { pass } from "../stop.ts";

class AssertionError extends Error {
  override name = "AssertionError";
}

type Same = (a: unknown, b: unknown) => boolean;

// biome-ignore lint/suspicious/noDoubleEquals: this is what `assert.equal` means
const loosely: Same = (a, b) => a == b || Object.is(a, b);

const WRAPPERS = [Date, RegExp, Error, Number, String, Boolean];

/** Node's deep equality. Only the strict one tells classes apart. */
function deeply(same: Same, above: readonly unknown[] = []): Same {
  return (a, b) => {
    if (typeof a !== "object" || typeof b !== "object" || !a || !b) return same(a, b);
    if (a === b || above.includes(a)) return true;
    if (same === Object.is && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    if (Array.isArray(a) !== Array.isArray(b)) return false;
    if (Array.isArray(a) && a.length !== Object(b).length) return false;
    if (WRAPPERS.some((kind) => a instanceof kind) && `${a.valueOf()}` !== `${b.valueOf()}`) {
      return false;
    }
    const inner = deeply(same, [...above, a]);
    const itemsOf = (value: object) =>
      value instanceof Map || value instanceof Set ? [...value] : [];
    const unmatched: unknown[] = itemsOf(b);
    const isMatched = (item: unknown) => {
      const at = unmatched.findIndex((other) => inner(item, other));
      return at >= 0 && unmatched.splice(at, 1);
    };
    if (!itemsOf(a).every(isMatched) || unmatched.length > 0) return false;
    const keys = Object.keys(a);
    const hasSame = (key: string) =>
      Object.hasOwn(b, key) && inner(Reflect.get(a, key), Reflect.get(b, key));
    return keys.length === Object.keys(b).length && keys.every(hasSame);
  };
}

export const isDeepStrictEqual = deeply(Object.is);

function fail(message: unknown = "Failed"): never {
  throw message instanceof Error ? message : new AssertionError(String(message));
}

function comparing(same: Same, holds = true) {
  return (actual: unknown, expected: unknown, message?: unknown): void => {
    if (same(actual, expected) === holds) return;
    const [got, wanted] = [actual, expected].map((each) => inspect(each, { depth: 4 }));
    fail(message ?? (holds ? `${got} !== ${wanted}` : `Expected anything but ${wanted}`));
  };
}

function isExpected(error: unknown, expected: unknown): boolean {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === "function") {
    if (expected.prototype && error instanceof expected) return true;
    return expected !== Error && !(expected.prototype instanceof Error) && expected(error) === true;
  }
  return Object.entries(typeof expected === "object" ? (expected ?? {}) : {}).every(
    ([key, value]) =>
      value instanceof RegExp
        ? value.test(Object(error)[key])
        : isDeepStrictEqual(Object(error)[key], value),
  );
}

function throws(action: () => unknown, expected?: unknown): void {
  try {
    action();
  } catch (error) {
    pass();
    if (isExpected(error, expected)) return;
    throw error;
  }
  fail(`Missing expected exception${typeof expected === "function" ? ` (${expected.name})` : ""}.`);
}

function assertBy(same: Same) {
  const ok = (value: unknown, message?: unknown): void => {
    if (!value) fail(message ?? "The expression evaluated to a falsy value");
  };
  const members = {
    AssertionError,
    ok,
    fail,
    throws,
    doesNotThrow: (action: () => unknown) => void action(),
    match: comparing((text, pattern) => Object(pattern).test(text)),
    equal: comparing(same),
    notEqual: comparing(same, false),
    deepEqual: comparing(deeply(same)),
    notDeepEqual: comparing(deeply(same), false),
    strictEqual: comparing(Object.is),
    notStrictEqual: comparing(Object.is, false),
    deepStrictEqual: comparing(isDeepStrictEqual),
    notDeepStrictEqual: comparing(isDeepStrictEqual, false),
  };
  return partOf("assert", Object.assign(ok.bind(undefined), members));
}

/** `node:assert`, with `node:assert/strict` */
export const assert = Object.assign(assertBy(loosely), { strict: assertBy(Object.is) });
