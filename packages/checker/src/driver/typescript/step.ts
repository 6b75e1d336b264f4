// One step of a check: a fresh run of the program, and then one block.
import type { Platform, Scope } from "@lab/runtime";
import type { Outcome, Problem, StepTask } from "../../protocol.ts";
import { Binder } from "./bindings.ts";
import { Console } from "./console.ts";
import { Declared } from "./declared.ts";
import { Demo } from "./demo.ts";
import { diagnose, type Scene } from "./diagnosis.ts";
import { Failure } from "./failure.ts";
import { Lab } from "./lab.ts";
import { Names } from "./names.ts";
import { seedMathRandom } from "./random.ts";
import { asserts, instruments, Mismatch } from "./sites.ts";
import { Tracer } from "./tracing.ts";
import { show } from "./values.ts";

const SECONDS_TO_DIAGNOSE = 0.5;
const MAX_PRINTED = 20_000;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(\*\/|$)/g;
const HOST_MODULE = /^(node:)?(std|net|dgram|https?|child_process|worker_threads|vm)(\/|$)/;

export class Step {
  readonly #outcome: Outcome = {};
  readonly #tracer = new Tracer();
  #console: Console;
  #declared: Declared | undefined;
  #scene: Scene | undefined;

  constructor(
    readonly platform: Platform,
    readonly task: StepTask,
  ) {
    this.#console = new Console(platform, task.outputBytes).attach();
  }

  perform(): Outcome & { last: boolean } {
    const { platform, task } = this;
    let problem: Problem | undefined;
    let thrown: unknown;
    try {
      problem = platform.within(platform.seconds, () => this.#check(this.#load()));
    } catch (error) {
      [thrown, problem] = [error, this.#describe(error)];
    }
    const { text, firstPlace } = this.#console;
    const printed = firstPlace && { ...firstPlace, text: text.slice(0, MAX_PRINTED) };
    const { lab, binder } = this.#scene ?? {};
    const isUnparsed = problem?.kind === "syntax" || problem?.kind === "nesting";
    return {
      ...this.#outcome,
      printed,
      paths: this.#tracer.paths,
      problem: problem && { ...problem, ...this.#diagnose(thrown) },
      declarations: task.block || isUnparsed ? undefined : this.#declared?.all,
      notes: [...(lab?.notes ?? [])],
      ran: lab?.firstRun?.output.slice(0, MAX_PRINTED),
      judged: lab?.judged,
      answers: problem ? undefined : lab?.answers,
      renamed: binder?.renamed,
      last: task.block ? problem?.kind === "time" : Boolean(problem || (task.strict && printed)),
    };
  }

  #load(): Names {
    const { platform, task } = this;
    if (!task.block && platform.textOf(platform.entry).replace(COMMENT, "").trim() === "") {
      platform.stop({ kind: "empty" });
    }
    const declared = new Declared(platform);
    this.#declared = declared;
    Object.assign(globalThis, asserts);
    seedMathRandom(0);
    let scopes: ReadonlyMap<string, Scope>;
    if (task.strict) {
      scopes = platform.load(platform.modules(), { isMain: true, after: declared.record });
      platform.drain();
    } else {
      const demo = new Demo(platform, task);
      scopes = demo.load(declared.record);
      // A demo's printing, and what it left for later, are its own business.
      if (task.block) this.#console.attach();
      else {
        demo.finish();
        [this.#console, this.#outcome.interruptions] = [demo.console, demo.interruptions];
      }
    }
    return new Names(scopes, declared, task.strict);
  }

  #check(names: Names): void {
    const { platform, task } = this;
    const { block } = task;
    if (!block) return;
    const [lab, binder] = [new Lab(platform, task, names), new Binder(platform)];
    this.#scene = { platform, block, lab, names, binder };
    for (const binding of task.bindings ?? []) names.bind(binding, binder);
    for (const requirement of block.requires) names.require(requirement);
    // A learner's own `assert` does not replace ours.
    for (const tool of Object.entries({ ...asserts, ...instruments, lab })) names.set(...tool);
    const run = () => platform.evaluate(parse(block.compiled), names.values);
    if (block.traces) this.#tracer.trace(names.declared.classes(), run);
    else run();
  }

  #describe(error: unknown): Problem {
    const problem = this.platform.describe(error);
    if (problem.kind === "module" && this.task.strict && HOST_MODULE.test(problem.name ?? "")) {
      return { ...problem, kind: "forbidden" };
    }
    if (!(error instanceof Failure) || problem.kind !== "exception") return problem;
    return { ...problem, text: undefined, name: undefined, ...error.problem };
  }

  /** Showing a value runs the learner's code again, and that may hang or leave. */
  #diagnose(error: unknown): Partial<Problem> {
    const [platform, scene] = [this.platform, this.#scene];
    let found: Partial<Problem> = {};
    platform.print = undefined;
    try {
      platform.within(SECONDS_TO_DIAGNOSE, () => {
        // The program may assert too.
        if (error instanceof Mismatch)
          found = { actual: show(error.actual), expected: show(error.expected) };
        if (scene) found = { ...found, ...diagnose(error, scene) };
      });
    } catch {
      // The problem stands without its evidence.
    }
    return found;
  }
}

// Taken now, so that a program which replaces it does not spoil the check.
const { parse } = JSON;
