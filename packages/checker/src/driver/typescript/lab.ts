import type { Platform } from "@lab/runtime";
import { numbersIn } from "../../figures/numbers.ts";
import type { StepTask } from "../../protocol.ts";
import { AnswerSheet, type FigureOptions } from "./answers.ts";
import { Checkpoint } from "./checkpoint.ts";
import { Console } from "./console.ts";
import { FACTS, Failure } from "./failure.ts";
import { counterexample, type Generator, generators, type Values } from "./laws.ts";
import type { Names } from "./names.ts";
import { seedMathRandom } from "./random.ts";
import { show } from "./values.ts";

/** One call of the program's `solve`. */
export interface Run {
  readonly inputs: Readonly<Record<string, string>>;
  readonly files: Readonly<Record<string, string>>;
  output: string;
  finished: boolean;
  /** The work that it took, which is the same on every machine. */
  seconds: number;
}

/** The `lab` object that checks may use. docs/check-files.md describes it. */
export class Lab {
  readonly notes = new Set<string>();
  readonly judged: Run[] = [];
  readonly answers = new AnswerSheet();
  firstRun: Run | undefined;
  lastRun: Run | undefined;
  counterexample: Values | undefined;

  readonly integer = generators.integer;
  readonly choice = generators.choice;
  readonly tupleOf = generators.tupleOf;
  readonly listOf = generators.listOf;
  readonly figures = numbersIn;
  readonly seed = seedMathRandom;

  readonly #platform: Platform;
  readonly #task: StepTask;
  readonly #names: Names;
  /** The program's state before the first whole run. */
  #fresh: Checkpoint | undefined;

  constructor(platform: Platform, task: StepTask, names: Names) {
    this.#platform = platform;
    this.#task = task;
    this.#names = names;
  }

  get source(): string {
    return this.#platform.modules().reverse().map(this.#platform.textOf).join("\n");
  }

  /** The program's top-level names. */
  get module(): Readonly<Record<string, unknown>> {
    return this.#names.values;
  }

  /** Each class that the source declares, with the methods written in its body. */
  get classes(): Record<string, string[]> {
    const { declared, bound } = this.#names;
    const named = [
      ...declared.all.map((each) => [each.name, each] as const),
      ...[...bound].map(([name, { found }]) => [name, found] as const),
    ];
    const classes = named.filter(([, { kind }]) => kind === "class");
    return Object.fromEntries(
      classes.map(([name, each]) => [name, each.methods.map((m) => m.name)]),
    );
  }

  say(ru: string, en = ru): string {
    return this.#task.language === "ru" ? ru : en;
  }

  note(ru: string, en?: string): void {
    this.notes.add(this.say(ru, en));
  }

  fail(ru: string, en?: string): never {
    throw new Failure({ kind: "said", text: this.say(ru, en) });
  }

  unchecked(ru: string, en?: string): never {
    throw new Failure({ kind: "unchecked", text: this.say(ru, en) });
  }

  raises(kind: abstract new (...args: never) => unknown, action: () => unknown): void {
    let result: unknown;
    try {
      result = action();
    } catch (error) {
      this.#platform.pass();
      if (error instanceof kind && !(error instanceof Failure)) return;
      if (error instanceof Error) FACTS.set(error, { expected: kind.name });
      throw error;
    }
    const returned = typeof result === "function" ? result.prototype : result;
    const isError = returned instanceof Error || returned === Error.prototype;
    const name = isError ? returned.constructor.name : undefined;
    throw new Failure({ kind: "unraised", expected: kind.name, actual: show(result), name });
  }

  printed(action: () => unknown): string {
    const { print } = this.#platform;
    const console = new Console(this.#platform, this.#task.outputBytes).attach();
    try {
      action();
      return console.text;
    } finally {
      this.#platform.print = print;
    }
  }

  run({ files = {}, seed = 0, seconds = Infinity } = {}): Run {
    const platform = this.#platform;
    const { solve } = this.#names.values;
    if (typeof solve !== "function") throw new Failure({ kind: "undeclared", name: "solve" });
    const run: Run = { inputs: files, files: {}, output: "", finished: true, seconds: 0 };
    this.firstRun ??= run;
    this.lastRun = run;
    this.#fresh ??= this.#checkpoint();
    this.#fresh.restore();
    seedMathRandom(seed);
    const began = platform.work();
    let result: unknown;
    const call = () => {
      result = platform.awaited(solve(...Object.values(files)));
    };
    const printed = this.printed(() => {
      if (platform.work() + seconds < platform.seconds)
        run.finished = !platform.within(seconds, call);
      else call();
    });
    run.seconds = platform.work() - began;
    run.output = result === undefined ? printed : String(result);
    if (run.output.length > this.#task.outputBytes) platform.stop({ kind: "output" });
    return run;
  }

  figure(ru: string, en?: string, options: FigureOptions = {}) {
    return this.answers.figure(this.say(ru, en), options);
  }

  judge(run: Run): void {
    this.judged.push(run);
  }

  law(named: Record<string, Generator>, body: (values: Values) => void, runs = 50): void {
    const platform = this.#platform;
    const checkpoint = this.#checkpoint();
    const attempt = (values: Values) => {
      checkpoint.restore();
      try {
        body(values);
        return undefined;
      } catch (error) {
        platform.pass();
        const kind = error instanceof Failure ? error.problem.kind : "exception";
        if (kind === "unchecked") throw error;
        return { kind, error, run: this.lastRun };
      }
    };
    const found = counterexample(
      named,
      attempt,
      runs,
      () => platform.work() < platform.seconds / 2,
    );
    if (!found) {
      checkpoint.restore();
      return;
    }
    // Once more, so that the evidence is gathered from the state that this case leaves.
    const { error, run } = (!found.failed.run && attempt(found.values())) || found.failed;
    this.counterexample = found.values();
    this.lastRun = run;
    throw error;
  }

  #checkpoint(): Checkpoint {
    return new Checkpoint(this.#platform, this.#names.scopes.values());
  }
}
