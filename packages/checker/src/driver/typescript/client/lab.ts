import type { ClientTask } from "../../../host/wire.ts";
import { termOf } from "./asserts.ts";
import type { Connection } from "./connection.ts";
import { Failed } from "./failed.ts";
import { type Generator, generators, type Values } from "./generators.ts";
import type { Law } from "./law.ts";

/** One call of the program's `solve`. */
interface Run {
  readonly files: Record<string, string>;
  readonly output: string;
  /** Which of the block's runs it is. */
  readonly number: number;
}

/** The `lab` object that checks may use. docs/check-files.md describes it. */
export function labFor(
  connection: Connection,
  task: ClientTask,
  hold: (...law: [Law["named"], Law["body"], runs: number]) => void,
) {
  const say = (ru: string, en = ru) => (task.language === "ru" ? ru : en);
  const end = (kind: "said" | "unchecked") => (ru: string, en?: string) => {
    throw Failed.of({ kind, count: connection.count, text: String(say(ru, en)) });
  };
  return {
    ...generators,
    language: task.runtime,
    say,
    fail: end("said"),
    unchecked: end("unchecked"),
    note: (ru: string, en?: string) => void connection.service(["note", String(say(ru, en))]),
    figures: (text: string) => connection.service(["figures", String(text)]),
    judge: ({ files, output }: Run) => void connection.service(["judge", files, output]),

    get source() {
      return connection.service(["source"]);
    },

    get classes() {
      return connection.service(["classes"]);
    },

    get module() {
      return connection.ask(["global", ""]);
    },

    seed(seed: number): void {
      connection.ask(["seed", seed]);
      connection.seed(seed);
    },

    law(named: Record<string, Generator>, body: (values: Values) => void, runs = 50): void {
      hold(named, body, runs);
    },

    raises(kind: abstract new (...args: never) => unknown, action: () => unknown): void {
      const [expected, from] = [kind.name, connection.count];
      let value: unknown;
      try {
        value = action();
      } catch (error) {
        connection.platform.pass();
        if (error instanceof kind && !Failed.kindOf(error)) return;
        connection.awaited = { error, expected };
        throw error;
      }
      const { count } = connection;
      throw new Failed("unraised", (encode) => {
        const actual = termOf({ value, from, to: count }, encode);
        return { kind: "unraised", count, expected, actual };
      });
    },

    printed(action: () => unknown): string {
      const outer = connection.captured;
      connection.captured = "";
      try {
        action();
        return connection.captured;
      } finally {
        connection.captured = outer;
      }
    },

    run({ files = {}, seed = 0, seconds = Infinity } = {}) {
      const limit = Number.isFinite(seconds) ? seconds : null;
      connection.ask(["run", { files, stdin: null, seed, seconds: limit }]);
      connection.seed(seed);
      return { ...Object(connection.run), inputs: files };
    },

    figure(ru: string, en?: string, { centimetres = false, signed = false, words = [] } = {}) {
      const figure = connection.service<number>([
        "figure",
        say(ru, en),
        centimetres,
        words,
        signed,
      ]);
      return {
        expect(run: Run, value: number, why = "", before: number[] = []): void {
          connection.service(["expect", figure, run.number, value, why, before]);
        },
        settle: () => void connection.service(["settle", figure]),
      };
    },
  };
}
