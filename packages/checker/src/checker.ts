import { InputError, type Language } from "@lab/text";
import type { Block } from "./check-file.ts";
import { isThroughInheritance } from "./class-tree.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import type { Program } from "./program.ts";
import type { Outcome, Problem, Request, RunRequest, RuntimeName } from "./protocol.ts";
import type { Report } from "./report.ts";
import { type Host, Sandbox } from "./sandbox.ts";
import type { Suite } from "./suite.ts";
import { makeReport, type Observed, stopsEverything } from "./verdict.ts";

export interface CheckOptions {
  /** The language of the feedback. English by default. */
  readonly language?: Language | undefined;
  /** These outrank the suite's own. */
  readonly limits?: Partial<Limits> | undefined;
  /** False leaves the report's `callPath` empty, which saves time where nobody will read it. */
  readonly callPath?: boolean | undefined;
  /** Stops the check at once, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called once the runtime has started, and after each block. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

const COMPILE_SECONDS = 60;

/** Compiled blocks are plain text, which serves every sandbox. */
const compiledBlocks = new WeakMap<Block, string>();

function refusalOf({ source, unreadable }: Program, limits: Limits, language: Language) {
  const maxBytes = limits.sourceKb * 1024;
  if (unreadable) return { kind: "unreadable", text: unreadable[language] } satisfies Problem;
  if (source.length > maxBytes || new TextEncoder().encode(source).length > maxBytes) {
    return { kind: "source" } satisfies Problem;
  }
  return source.trim() === "" ? ({ kind: "empty" } satisfies Problem) : undefined;
}

/** Checks programs one at a time, and keeps its runtimes warm between them until `close`. */
export class Checker {
  readonly #host: Host;
  readonly #keepsSpare: boolean;
  readonly #sandboxes = new Map<RuntimeName, Sandbox>();
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  /** With `spare`, a runtime that had to be ended is replaced at once, not when next needed. */
  constructor(host: Host, { spare = false } = {}) {
    this.#host = host;
    this.#keepsSpare = spare;
  }

  /** Starts a runtime ahead of need. */
  warm(runtime: RuntimeName): Promise<void> {
    return this.#sandbox(runtime).started;
  }

  /** Nothing that a program does makes this reject; a mistake in the checks is an `InputError`. */
  check(program: Program, suite: Suite, options: CheckOptions = {}): Promise<Report> {
    const report = this.#queue.then(() => this.#check(program, suite, options));
    this.#queue = report.catch(() => undefined);
    return report;
  }

  /** Ends every runtime. A check that is under way rejects. */
  close(): void {
    this.#closed = true;
    for (const sandbox of this.#sandboxes.values()) sandbox.end();
  }

  async #check(program: Program, suite: Suite, options: CheckOptions): Promise<Report> {
    const { language = "en", signal } = options;
    const limits = { ...DEFAULT_LIMITS, ...suite.limits, ...options.limits };
    const setting = { program, suite, limits, language };
    const problem = refusalOf(program, limits, language);
    if (problem) return makeReport(setting, { alone: { problem }, blocks: [] });

    const stop = () => this.#sandboxes.get(program.runtime)?.end();
    signal?.addEventListener("abort", stop);
    try {
      if (!this.#sandboxes.get(program.runtime)?.isReusable) stop();
      return makeReport(setting, await this.#observe(program, suite, limits, options));
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    } finally {
      signal?.removeEventListener("abort", stop);
      if (!this.#sandboxes.get(program.runtime)?.isReusable) stop();
      if (this.#keepsSpare && !this.#closed) this.#sandbox(program.runtime);
    }
  }

  async #observe(
    { runtime, source }: Program,
    { blocks, strict }: Suite,
    limits: Limits,
    { language = "en", callPath = true, signal, onProgress }: CheckOptions,
  ): Promise<Observed> {
    let secondsLeft = limits.totalSeconds;
    const ask = async (request: Request): Promise<Outcome> => {
      signal?.throwIfAborted();
      const sandbox = this.#sandbox(runtime);
      await sandbox.started;
      const began = performance.now();
      const outcome = await sandbox.ask(request);
      if (request.kind === "run") secondsLeft -= (performance.now() - began) / 1000;
      signal?.throwIfAborted();
      if (this.#closed) throw new Error("the checker was closed");
      return outcome;
    };
    const run = async (step: Pick<RunRequest, "fresh" | "loads" | "block">): Promise<Outcome> => {
      if (secondsLeft <= 0) return { problem: { kind: "total" } };
      const seconds = Math.min(limits.blockSeconds, secondsLeft);
      const sizes = { memoryBytes: limits.memoryMb * 2 ** 20, outputBytes: limits.outputKb * 1024 };
      const outcome = await ask({
        kind: "run",
        source,
        strict,
        language,
        seconds,
        ...sizes,
        ...step,
      });
      const isCutShort = outcome.problem?.kind === "time" && seconds < limits.blockSeconds;
      return isCutShort ? { ...outcome, problem: { ...outcome.problem, kind: "total" } } : outcome;
    };

    const compiled: string[] = [];
    for (const block of blocks) compiled.push(await compile(block, ask));
    const alone = await run({ fresh: true, loads: blocks.some((block) => block.loads) });
    const outcomes: Outcome[] = [];
    if (stopsEverything(alone, strict)) return { alone, blocks: outcomes };
    for (const [at, { source, line, requires, loads }] of blocks.entries()) {
      onProgress?.(at, blocks.length);
      const traces = callPath && !outcomes.some(({ paths }) => paths?.some(isThroughInheritance));
      const block = { source, line, requires, traces, compiled: compiled[at] ?? "" };
      outcomes.push(await run({ fresh: false, loads, block }));
    }
    onProgress?.(blocks.length, blocks.length);
    return { alone, blocks: outcomes };
  }

  #sandbox(runtime: RuntimeName): Sandbox {
    if (this.#closed) throw new Error("the checker was closed");
    const current = this.#sandboxes.get(runtime);
    if (current?.isAlive) return current;
    const sandbox = new Sandbox(this.#host, runtime);
    this.#sandboxes.set(runtime, sandbox);
    return sandbox;
  }
}

async function compile(block: Block, ask: (request: Request) => Promise<Outcome>): Promise<string> {
  const known = compiledBlocks.get(block);
  if (known) return known;
  const { compiled, problem } = await ask({
    kind: "compile",
    source: block.source,
    seconds: COMPILE_SECONDS,
  });
  if (!compiled) {
    const why = problem?.text ?? problem?.kind;
    throw new InputError(
      { ru: `синтаксическая ошибка в проверке: ${why}`, en: `a syntax error in the check: ${why}` },
      { file: block.file, line: problem?.line ?? block.line },
    );
  }
  compiledBlocks.set(block, compiled);
  return compiled;
}
