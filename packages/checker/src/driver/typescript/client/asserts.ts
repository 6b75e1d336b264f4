// A check's two asserts, and what instrument.ts turns them into.
import type { Term, Value } from "../../../host/wire.ts";
import { isObject } from "../link/kinds.ts";
import { deepEqual } from "../values.ts";
import type { Connection } from "./connection.ts";
import { Failed, MAX_TEXT } from "./failed.ts";

/** A `Term` whose value is still this side's. */
export interface Part extends Omit<Term, "value" | "parts"> {
  readonly value: unknown;
  readonly parts?: readonly Part[];
}

export function termOf({ value, parts, ...rest }: Part, encode: (value: unknown) => Value): Term {
  return { ...rest, value: encode(value), parts: parts?.map((each) => termOf(each, encode)) ?? [] };
}

/** By the names of wire.ts, where `==` compares contents. */
function nameOf(operator: string, { value }: Part): string {
  if (operator === "===") return isObject(value) ? "is" : "==";
  if (operator === "!==") return isObject(value) ? "is not" : "!=";
  return operator;
}

export function assertsFor(connection: Connection) {
  const count = () => connection.count;
  const term = (from: number, value: unknown, form: string | null = null): Part => {
    return { value, from, to: count(), form };
  };
  const tuple = (from: number, parts: Part[]): Part => {
    return {
      ...term(
        from,
        parts.map(({ value }) => value),
        "tuple",
      ),
      parts,
    };
  };
  function compare(
    operator: string,
    test: (actual: unknown, expected: unknown) => unknown,
    actual: Part,
    expected: Part,
    said?: unknown,
  ): void {
    const at = count();
    if (test(actual.value, expected.value)) return;
    const text = said === undefined ? null : String(said).slice(0, MAX_TEXT);
    throw new Failed("mismatch", (encode) => ({
      kind: "mismatch",
      count: at,
      operator: nameOf(operator, expected),
      actual: termOf(actual, encode),
      expected: termOf(expected, encode),
      text,
    }));
  }
  const given = (value: unknown) => term(count(), value);
  return {
    __check: {
      count,
      term,
      tuple,
      compare,
      equal: deepEqual,
      callee: connection.link.handles.callee,
    },
    assert(holds: unknown, said?: string): void {
      compare("truthy", Boolean, given(holds), given(true), said);
    },
    assertEqual(actual: unknown, expected: unknown, said?: string): void {
      compare("==", deepEqual, given(actual), given(expected), said);
    },
  };
}
