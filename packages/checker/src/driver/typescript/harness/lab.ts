import type { RunRequest } from "../../../protocol.ts";
import { Console } from "./console.ts";
import type { Declared } from "./declared.ts";
import { Figure, figures } from "./figures.ts";
import { counterexample, type Generator, generators, type Values } from "./laws.ts";
import { Failure } from "./problems.ts";
import { seedMathRandom } from "./random.ts";
import { show } from "./values.ts";

/** What the runtime lends to the harness. */
export interface Host {
  evaluate(code: string, file: string): unknown;
  /** Ends the step: too much was printed. */
  overflow(): void;
  /** Whether `work` finished in time. */
  within(seconds: number, work: () => void): boolean;
}

/** One call of the program's `solve`. */
export interface Run {
  readonly inputs: Readonly<Record<string, string>>;
  readonly files: Readonly<Record<string, string>>;
  output: string;
  finished: boolean;
}

/** The `lab` object that checks may use. docs/checker.md describes it. */
export class Lab {
  readonly notes = new Set<string>();
  readonly judged: Run[] = [];
  lastRun: Run | undefined;
  counterexample: Values | undefined;

  readonly integer = generators.integer;
  readonly choice = generators.choice;
  readonly tupleOf = generators.tupleOf;
  readonly listOf = generators.listOf;
  readonly figures = figures;
  readonly seed = seedMathRandom;

  readonly #request: RunRequest;
  readonly #host: Host;
  readonly #declared: Declared;
  readonly #console: Console;
  readonly #halfTime: number;

  constructor(request: RunRequest, host: Host, declared: Declared, console: Console) {
    this.#request = request;
    this.#host = host;
    this.#declared = declared;
    this.#console = console;
    this.#halfTime = Date.now() + request.seconds * 500;
  }

  get source(): string {
    return this.#request.source;
  }

  /** Each class that the source declares, with the methods written in its body. */
  get classes(): Record<string, string[]> {
    const classes = this.#declared.declarations.filter(({ kind }) => kind === "class");
    return Object.fromEntries(classes.map((each) => [each.name, each.methods.map((m) => m.name)]));
  }

  say(ru: string, en = ru): string {
    return this.#request.language === "ru" ? ru : en;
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
      if (error instanceof kind && !(error instanceof Failure)) return;
      throw error;
    }
    throw new Failure({ kind: "unraised", expected: kind.name, actual: show(result) });
  }

  printed(action: () => unknown): string {
    const console = new Console(this.#console.limit, this.#console.overflow);
    console.attach();
    try {
      action();
      return console.text;
    } finally {
      this.#console.attach();
    }
  }

  run({ files = {}, seed = 0, seconds = this.#request.seconds + 1 } = {}): Run {
    const solve = this.#declared.lookUp("solve");
    if (typeof solve !== "function") throw new Failure({ kind: "undeclared", name: "solve" });
    const run: Run = { inputs: files, files: {}, output: "", finished: false };
    this.lastRun = run;
    seedMathRandom(seed);
    let result: unknown;
    const printed = this.printed(() => {
      run.finished = this.#host.within(seconds, () => {
        result = solve(...Object.values(files));
      });
    });
    run.output = result === undefined ? printed : String(result);
    if (run.output.length > this.#console.limit) this.#host.overflow();
    return run;
  }

  figure(ru: string, en?: string, { centimetres = false } = {}): Figure {
    return new Figure(this, this.say(ru, en), centimetres);
  }

  judge(run: Run): void {
    this.judged.push(run);
  }

  law(named: Record<string, Generator>, body: (values: Values) => void, runs = 50): void {
    const attempt = (values: Values) => {
      try {
        body(values);
        return undefined;
      } catch (error) {
        const kind = error instanceof Failure ? error.problem.kind : "exception";
        if (kind === "unchecked") throw error;
        return { kind, error, run: this.lastRun };
      }
    };
    const found = counterexample(named, attempt, runs, () => Date.now() < this.#halfTime);
    if (!found) return;
    this.counterexample = found.values;
    this.lastRun = found.failed.run;
    throw found.failed.error;
  }
}
