// The lines that the editor marks: where the last run crashed, or else where checks failed.
import type { Work } from "@lab/drafts";
import { describeProblem, entryOf, type RuntimeName, textOf } from "@lab/runtime";
import type { Language } from "@lab/text";
import type { Problem } from "@lab/web-kit/editor/problems.ts";
import { traceOf } from "../run/trace.ts";
import type { Run } from "../run/use-run.ts";
import type { Checked } from "./use-checker.ts";

interface Fault extends Problem {
  /** The entry, if it has none. */
  readonly file: string | undefined;
}

/** Faults, with the files as they were when those were found. */
export interface Findings {
  readonly work: Work;
  readonly faults: readonly Fault[];
}

export function foundByRun(run: Run | undefined, language: Language): Findings | undefined {
  const problem = run?.progress.stage === "ended" && run.progress.ending.problem;
  if (!problem) return undefined;
  const place = traceOf(run, problem).findLast(({ file }) => file !== undefined);
  const message = describeProblem(problem, run.program.runtime)[language];
  return place && { work: run.work, faults: [{ file: place.file, line: place.line, message }] };
}

export function foundByCheck({ work, report }: Checked): Findings {
  const faults = report.checks.flatMap(({ file, line, feedback }) =>
    line && feedback ? [{ file, line, message: feedback.summary }] : [],
  );
  return { work, faults };
}

/** The first fault on each line of one file, and the text whose lines they count. */
export function marksIn({ work, faults }: Findings, runtime: RuntimeName, path: string) {
  const program = { ...work, runtime };
  const own = faults.filter(({ file = entryOf(program) }) => file === path);
  return {
    problems: own.filter((fault) => own.find(({ line }) => line === fault.line) === fault),
    problemsIn: textOf(program, path),
  };
}
