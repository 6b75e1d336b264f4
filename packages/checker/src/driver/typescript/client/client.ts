// The checks' side, for a `checks.ts`: it runs one block, and only it can say that the block passed.
import type { Platform, Problem } from "@lab/runtime";
import type {
  Access,
  Answer,
  ClientTask,
  Failure,
  Message,
  Shrinking,
  Value,
} from "../../../host/wire.ts";
import type { Relay } from "../link/link.ts";
import { assertsFor } from "./asserts.ts";
import { Connection } from "./connection.ts";
import { Failed } from "./failed.ts";
import { instrument } from "./instrument.ts";
import { labFor } from "./lab.ts";
import { Law } from "./law.ts";
import { namesFor } from "./names.ts";

/** The file that the checks' frames are in. */
const CHECKS = "<checks>";

type Script = ReturnType<Platform["compile"]>;

export class Client {
  readonly #connection: Connection;
  /** The law that is being tried. */
  #law: Law | undefined;
  /** The last law that failed, and what it threw. */
  #broken: { readonly law: Law; readonly error: unknown } | undefined;

  constructor(
    readonly platform: Platform,
    readonly task: ClientTask,
    relay: Relay,
  ) {
    this.#connection = new Connection(platform, relay);
    this.#connection.seed(0);
    // The program could otherwise have a check's function turned into text for it.
    Function.prototype.toString = () => "function";
  }

  perform(): boolean | Problem {
    const { platform, task } = this;
    let script: Script;
    try {
      script = this.#compile();
    } catch (error) {
      return platform.describe(error);
    }
    if (task.isDry) return true;
    const connection = this.#connection;
    const lab = labFor(connection, task, (...law) => this.#hold(...law));
    const names = namesFor(connection, { ...assertsFor(connection), lab }, task.asked);
    let isAtEnd = false;
    try {
      const late = platform.within(platform.seconds, () => {
        isAtEnd = platform.evaluate(script, names);
      });
      if (isAtEnd && !late) return true;
      // Otherwise it awaits a promise that nothing will settle.
      this.#fail(Failed.of({ kind: "blamed", count: connection.count, problem: { kind: "time" } }));
    } catch (error) {
      this.#fail(error);
    }
    return false;
  }

  respond(request: Message<Access | Shrinking>): Message<Answer> {
    const { body } = request;
    try {
      if (body[0] !== "draw" && body[0] !== "attempt") {
        return this.#connection.serve({ ...request, body });
      }
      this.#connection.count = request.count ?? this.#connection.count;
      return { body: ["plain", this.#law?.respond(body)] };
    } catch (error) {
      // Describing a stop ends it: a simpler case that cannot be tried is only no counterexample.
      if (body[0] === "draw" || body[0] === "attempt") {
        return { body: ["stop", this.platform.describe(error)] };
      }
      return { body: ["stop", { kind: "crash" }] };
    }
  }

  #compile(): Script {
    const { platform, task } = this;
    const compile = () =>
      platform.compile(instrument(task.source, platform.parse(task.source)), CHECKS);
    return JSON.parse(platform.remembered(task.source, () => JSON.stringify(compile())));
  }

  #hold(named: Law["named"], body: Law["body"], runs: number): void {
    const outer = this.#law;
    this.#law = new Law(this.#connection, named, body);
    const law = this.#law;
    try {
      law.hold(runs);
    } catch (error) {
      this.#broken = { law, error };
      throw error;
    } finally {
      this.#law = outer;
    }
  }

  #fail(error: unknown): void {
    const { platform } = this;
    const connection = this.#connection;
    const stop = this.#takeStop();
    const broken = this.#broken;
    const inputs =
      !stop && broken && broken.error === error ? broken.law.counterexample : undefined;
    const tell = (encode: (value: unknown) => Value): Failure => {
      const { count, raised, awaited } = connection;
      const expected = awaited && awaited.error === error ? awaited.expected : null;
      if (stop) return { kind: "blamed", count, problem: stop };
      const told = Failed.tell(error, encode);
      if (told) return told;
      const step = raised.get(error);
      if (step !== undefined) return { kind: "raised", count: step, expected };
      const problem = platform.describe(error);
      if (problem.kind !== "exception") return { kind: "blamed", count, problem };
      return {
        kind: "exception",
        count,
        text: problem.text ?? "",
        name: problem.name ?? null,
        expected,
      };
    };
    connection.end((encode) => {
      const values = inputs && { values: connection.link.encodeFields(inputs) };
      return ["fail", { ...tell(encode), ...values }];
    });
  }

  #takeStop(): Problem | undefined {
    try {
      this.platform.pass();
      return undefined;
    } catch (stop) {
      return this.platform.describe(stop);
    }
  }
}
