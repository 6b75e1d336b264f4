import type { Failure, Value } from "../../../host/wire.ts";

export const MAX_TEXT = 2000;

/** Tells a failure. It is called only for the one that ends the block, since a law fails many times. */
type Tell = (encode: (value: unknown) => Value) => Failure;

/** A check did not hold, or cannot go on. The program may catch one, so it has no field to change. */
export class Failed extends Error {
  readonly #kind: Failure["kind"];
  readonly #tell: Tell;

  constructor(kind: Failure["kind"], tell: Tell) {
    super(kind);
    this.#kind = kind;
    this.#tell = tell;
  }

  /** One that holds no value of the check's. */
  static of(failure: Failure): Failed {
    return new Failed(failure.kind, () => failure);
  }

  static kindOf(error: unknown): Failure["kind"] | undefined {
    return Failed.#is(error) ? error.#kind : undefined;
  }

  static tell(error: unknown, encode: Parameters<Tell>[0]): Failure | undefined {
    return Failed.#is(error) ? error.#tell(encode) : undefined;
  }

  static #is(error: unknown): error is Failed {
    return typeof error === "object" && error !== null && #kind in error;
  }
}
