import type { Shrinking } from "../../../host/wire.ts";
import { parkMiller } from "../random.ts";
import type { Connection } from "./connection.ts";
import { Failed } from "./failed.ts";
import { draw, type Generator, replay, type Values } from "./generators.ts";

interface Counterexample {
  readonly picks: number[];
  readonly error: unknown;
}

/** Looks for a case that fails, and then makes and tries those that the host asks for. */
export class Law {
  #failed: Counterexample | undefined;
  #drawn: ReturnType<typeof draw> = { picks: [], values: {} };

  constructor(
    readonly connection: Connection,
    readonly named: Record<string, Generator>,
    readonly body: (values: Values) => void,
  ) {}

  /** The inputs on which it failed. They are made anew, because a body may change them. */
  get counterexample(): Values | undefined {
    return this.#failed && replay(this.named, this.#failed.picks).values;
  }

  /** Throws what its simplest failing case threw. */
  hold(runs: number): void {
    const { connection, named } = this;
    const random = parkMiller(1);
    connection.service(["law", "begin"]);
    for (let run = 0; run < runs && !this.#failed; run++) {
      connection.service(["law", "case"]);
      this.#drawn = run === 0 ? replay(named, []) : draw(named, random);
      this.#failed = this.#attempt();
    }
    connection.service(this.#failed ? ["shrink", this.#failed.picks] : ["law", "end"]);
    if (this.#failed) throw this.#failed.error;
  }

  respond(request: Shrinking): unknown {
    if (request[0] === "draw") {
      this.#drawn = replay(this.named, request[1]);
      return this.#drawn.picks;
    }
    const failed = this.#attempt();
    if (!failed || Failed.kindOf(failed.error) !== Failed.kindOf(this.#failed?.error)) return false;
    this.#failed = failed;
    return true;
  }

  #attempt(): Counterexample | undefined {
    const { picks, values } = this.#drawn;
    try {
      this.body(values);
      return undefined;
    } catch (error) {
      this.connection.platform.pass();
      if (Failed.kindOf(error) === "unchecked") throw error;
      return { picks, error };
    }
  }
}
