import { type Program, textOf } from "@lab/runtime";
import { bind } from "../matching/bind.ts";
import { mentionsOf } from "../matching/mentions.ts";
import type { Declaration, Outcome, Problem, StepTask } from "../protocol.ts";
import { codeFiles } from "../reading/paths.ts";
import type { Suite } from "../suite.ts";
import { compiledFor } from "./compile.ts";
import { withoutBroken } from "./demo.ts";
import type { Job, Observed } from "./job.ts";
import { Steps } from "./steps.ts";

/** With more stretches than this that do not parse, the program is simply unparsed. */
const MAX_UNPARSED = 5;

const starters = new WeakMap<Suite, readonly Declaration[]>();

function refusalOf({ program, limits, language }: Job): Problem | undefined {
  const { source, unreadable, unsupported } = program;
  if (unreadable) return { kind: "unreadable", text: unreadable[language] };
  if (unsupported) return { kind: "foreign", text: unsupported[language] };
  const all = codeFiles(program)
    .map((path) => textOf(program, path) ?? "")
    .join("");
  const maxBytes = limits.sourceKb * 1024;
  // A character takes three bytes at most, and most programs need no counting.
  const isOver = (text: string) => new TextEncoder().encode(text).length > maxBytes;
  if (all.length > maxBytes || (all.length * 3 > maxBytes && isOver(all)))
    return { kind: "source" };
  return source.trim() === "" ? { kind: "empty" } : undefined;
}

/** What the suite's starter declares: the names that its checks may count on. */
async function expectedBy(job: Job, alone: StepTask): Promise<readonly Declaration[]> {
  const { suite, program } = job;
  if (suite.starter === undefined || !alone.loads) return [];
  const known = starters.get(suite);
  if (known) return known;
  const starter = { runtime: program.runtime, source: suite.starter };
  // The limits may have been lowered for the learner, and the starter must not be the one to meet them.
  const steps = new Steps({ ...job, limits: { ...job.limits, blockSeconds: 5, totalSeconds: 5 } });
  const [outcome] = await steps.take(starter, [alone]);
  if (outcome?.declarations) starters.set(suite, outcome.declarations);
  return outcome?.declarations ?? [];
}

/** Loads a lenient program alone, leaving out what does not parse if the checks can do without it. */
async function loadAlone(job: Job, steps: Steps, task: StepTask) {
  const needed = mentionsOf(job.suite, job.program.runtime).names;
  const isDemo = job.suite.blocks.every(({ loads }) => loads);
  const unparsed: Problem[] = [];
  let program: Program | undefined = job.program;
  let first: Outcome | undefined;
  while (program && unparsed.length <= MAX_UNPARSED) {
    const [alone = {}]: Outcome[] = await steps.take(program, [task]);
    first ??= alone;
    if (!alone.problem && (alone === first || alone.declarations?.length)) {
      return { program, alone, unparsed };
    }
    if (!alone.problem || !isDemo) break;
    unparsed.push(alone.problem);
    program = withoutBroken(program, alone.problem, needed);
  }
  return { program: job.program, alone: first ?? {}, unparsed: [] };
}

/** Runs the program alone, and then before each block. */
export async function observe(job: Job): Promise<Observed> {
  const { suite, language, limits, onProgress } = job;
  const refusal = refusalOf(job);
  if (refusal) return { alone: { problem: refusal }, blocks: [] };

  const { strict, blocks } = suite;
  const compiled = await compiledFor(job);
  const common = { kind: "step", strict, language, outputBytes: limits.outputKb * 1024 } as const;
  const first: StepTask = { ...common, loads: blocks.some(({ loads }) => loads), shapes: !strict };
  const tasks = blocks.map(({ source, line, requires, loads, hidden }, at): StepTask => {
    const traces = job.callPath && !hidden;
    return {
      ...common,
      loads,
      block: { source, line, requires, traces, compiled: compiled[at] ?? "" },
    };
  });
  const steps = new Steps(job);
  const progress = (done: number) => onProgress?.(done, blocks.length);
  if (strict) {
    const [alone = {}, ...rest] = await steps.take(job.program, [first, ...tasks], (done) =>
      progress(done - 1),
    );
    return { alone, blocks: rest };
  }

  const expected = await expectedBy(job, first);
  const { program, alone, unparsed } = await loadAlone(job, steps, first);
  if (alone.problem) return { alone, blocks: [] };
  progress(0);
  const bindings = bind(expected, alone.declarations ?? [], mentionsOf(suite, program.runtime));
  const skipped = (alone.interruptions ?? [])
    .filter(({ kind }) => kind === "time" || kind === "output")
    .flatMap(({ frames }) => frames?.slice(0, 1) ?? []);
  const bound = tasks.map((task) => ({ ...task, bindings, skipped }));
  return { alone, bindings, unparsed, blocks: await steps.take(program, bound, progress) };
}
