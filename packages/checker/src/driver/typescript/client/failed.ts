import type { Failure, Term, Value } from "../../../host/wire.ts";

/** A `Term` whose value is still this side's. */
export interface Part extends Omit<Term, "value" | "parts"> {
  readonly value: unknown;
  readonly parts?: readonly Part[];
}

/** Tells a failure. It is called only for the one that ends the block, since a law fails many times. */
type Tell = (termOf: (part: Part) => Term) => Failure;

/** Each is kept apart from its error, which the program may catch and change. */
const failures = new WeakMap<object, { readonly kind: Failure["kind"]; readonly tell: Tell }>();

/** A check did not hold, or cannot go on. */
export function fail(kind: Failure["kind"], tell: Tell): never {
  const error = new Error(kind);
  failures.set(error, { kind, tell });
  throw error;
}

export const kindOf = (error: unknown) => failures.get(Object(error))?.kind;

export function failureOf(error: unknown, encode: (value: unknown) => Value): Failure | undefined {
  const termOf = ({ value, parts = [], ...rest }: Part): Term => {
    return { ...rest, value: encode(value), parts: parts.map(termOf) };
  };
  return failures.get(Object(error))?.tell(termOf);
}
