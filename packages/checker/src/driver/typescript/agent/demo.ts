// Lenient loading: the demo is not the work, so top-level statements stand or fall one by one.
import type { Guard, LoadOptions, Platform, Problem, Scope, Statement } from "@lab/runtime";
import type { Console } from "./console.ts";

const MAX_INTERRUPTIONS = 20;

/** What is left of a block's time after an endless demo is enough to declare the rest. */
const SHARE_OF_TIME = 0.8;

const FATAL: readonly string[] = ["memory", "syntax", "nesting"];

export class Demo implements Guard {
  /** What ended a whole load, and what has fallen in the present one. */
  readonly #stops: Problem[] = [];
  #falls: Problem[] = [];
  #running: Statement | undefined;
  #deadline = 0;

  constructor(
    readonly platform: Platform,
    readonly console: Console,
    /** The statements to leave out, by a line of each. It adds those that stop a load. */
    readonly skipped: { readonly file: string; readonly line: number }[],
    /** The count of work at which its time is up. */
    readonly end: number,
  ) {}

  begins(statement: Statement): boolean {
    const { file, line, lastLine } = statement;
    if (this.skipped.some((at) => at.file === file && line <= at.line && at.line <= lastLine)) {
      return false;
    }
    // An async function that is stopped lets the code after it run on for a moment.
    if (this.platform.work() <= this.#deadline) this.#running = statement;
    return true;
  }

  fell(problem: Problem): void {
    if (FATAL.includes(problem.kind)) this.platform.stop(problem);
    if (problem.kind === "output") this.console.take();
    this.#falls.push(problem);
  }

  /** A statement that stops the whole load, as an endless one does, is left out of the next. */
  load(after: LoadOptions["after"]): ReadonlyMap<string, Scope> {
    const platform: Platform = this.platform;
    for (;;) {
      let scopes: ReadonlyMap<string, Scope> = new Map();
      this.#falls = [];
      this.console.take();
      const problem = this.#attempt(() => {
        scopes = platform.load({ isMain: false, guard: this, after });
      });
      if (!problem) return scopes;
      const running = this.#running;
      if (!running || this.#stops.length >= MAX_INTERRUPTIONS) platform.stop(problem);
      const { file, line } = running;
      const inner = problem.frames?.filter(({ name }) => name !== "<module>") ?? [];
      const frames = [{ name: "<module>", file, line }, ...inner];
      this.#stops.push({ ...problem, ...(problem.line ? {} : { file, line }), frames });
      this.skipped.push(running);
    }
  }

  /** Runs what the demo left for later, such as its timers. Gives all that fell. */
  finish(): Problem[] {
    const problem = this.#attempt(() => this.platform.drain());
    // A game's loop of timers has no line to blame, and holds up no check.
    if (problem && problem.kind !== "time" && problem.kind !== "output") this.#falls.push(problem);
    const lineOf = ({ frames, line }: Problem) => frames?.[0]?.line ?? line ?? Infinity;
    const all = [...this.#stops, ...this.#falls].sort((a, b) => lineOf(a) - lineOf(b));
    return all.slice(0, MAX_INTERRUPTIONS);
  }

  #attempt(action: () => void): Problem | undefined {
    const platform: Platform = this.platform;
    const seconds = (this.end - platform.work()) * SHARE_OF_TIME;
    [this.#deadline, this.#running] = [platform.work() + seconds, undefined];
    try {
      return platform.within(seconds, action);
    } catch (error) {
      const problem = platform.describe(error);
      return FATAL.includes(problem.kind) ? platform.stop(problem) : problem;
    }
  }
}
