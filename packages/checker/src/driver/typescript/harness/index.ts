// Runs inside QuickJS: a fresh run of the program, and then one block.
import type { Problem, RunRequest } from "../../../protocol.ts";
import type { Script } from "../program.ts";
import { compiledAsserts, plainAsserts } from "./asserts.ts";
import { Console } from "./console.ts";
import { Declared } from "./declared.ts";
import { type Host, Lab } from "./lab.ts";
import { describe, Failure, MAX_TEXT, stackOf } from "./problems.ts";
import { seedMathRandom } from "./random.ts";
import { CHECKS, framesIn, PROGRAM } from "./stack.ts";
import { Tracer } from "./tracing.ts";

// Taken now, so that a program which replaces it does not spoil its own report.
const { stringify } = JSON;

class Step {
  readonly #console: Console;
  readonly #declared: Declared;
  readonly #lab: Lab;
  readonly #tracer = new Tracer();
  #interruption: Problem | undefined;

  constructor(
    readonly request: RunRequest,
    readonly script: Script,
    readonly host: Host,
  ) {
    this.#console = new Console(request.outputBytes, host.overflow);
    this.#declared = new Declared(script.declarations, (name) =>
      host.evaluate(`try { ${name} } catch { undefined }`, "harness"),
    );
    this.#lab = new Lab(request, host, this.#declared, this.#console);
  }

  perform(): object {
    try {
      this.#load();
      this.#check();
      return this.#outcome();
    } catch (error) {
      // In this order: the diagnosis runs the learner's code again, and that may print.
      return { ...this.#outcome(), ...this.#diagnose(error) };
    }
  }

  #load(): void {
    const declared = this.#declared;
    Object.assign(globalThis, plainAsserts, { __declared__: declared.record.bind(declared) });
    this.#console.attach();
    seedMathRandom(0);
    try {
      this.host.evaluate(this.script.code, PROGRAM);
    } catch (error) {
      this.#interruption = describe(error);
      if (this.request.strict || this.#interruption.kind === "memory") throw error;
    }
    // A demo's printing is its own business.
    if (!this.request.strict) Object.assign(this.#console, { text: "", firstLine: undefined });
  }

  #check(): void {
    const { block } = this.request;
    if (!block) return;
    for (const requirement of block.requires) this.#declared.require(requirement);
    const check = this.host.evaluate(block.compiled, CHECKS);
    if (typeof check !== "function") throw new Error("a check must compile to a function");
    const run = () => check({ ...plainAsserts, ...compiledAsserts, lab: this.#lab });
    if (block.traces) this.#tracer.trace(this.#declared.classes(), run);
    else run();
  }

  #outcome(): object {
    const { text, firstLine: line } = this.#console;
    return {
      interruption: this.request.strict ? undefined : this.#interruption,
      printed: line && { text: text.slice(0, MAX_TEXT), line },
      notes: [...this.#lab.notes],
      judged: this.#lab.judged,
      paths: this.#tracer.paths,
    };
  }

  #diagnose(error: unknown): object {
    const { lastRun, counterexample } = this.#lab;
    const lines = framesIn(CHECKS, stackOf(error)).map(({ line }) => line);
    // The block's own line says more than a line of a common helper that it called.
    const checkLine = lines.findLast((line) => line >= (this.request.block?.line ?? 0));
    const problem = { ...describe(error), checkLine, path: this.#pathOf(error), run: lastRun };
    if (lastRun || lines.length === 0 || problem.kind === "unchecked") return { problem };
    const assignments =
      counterexample &&
      Object.entries(counterexample).map(([name, value]) => `const ${name} = ${stringify(value)};`);
    return { problem, failure: { lines, assignments } };
  }

  /** Makes the call once more, to see which of the learner's methods gave the wrong answer. */
  #pathOf(error: unknown): string[] | undefined {
    if (!(error instanceof Failure && error.again)) return undefined;
    try {
      const paths = new Tracer().trace(this.#declared.classes(), error.again);
      return paths.length === 1 ? paths[0] : undefined;
    } catch {
      return undefined;
    }
  }
}

export function perform(input: string, host: Host): string {
  const { request, script } = JSON.parse(input);
  return stringify(new Step(request, script, host).perform());
}
