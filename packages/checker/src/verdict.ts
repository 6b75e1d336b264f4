import { visible } from "@lab/text";
import type { Block } from "./check-file.ts";
import { classTree, tellingPath } from "./class-tree.ts";
import { explain, explainInterruption, type Setting } from "./feedback/explain.ts";
import type { Outcome, Problem } from "./protocol.ts";
import type { CheckResult, Report, Status } from "./report.ts";
import type { Judgement, Suite } from "./suite.ts";

/** What the sandbox saw: the program alone, and then each block, unless the first ended it all. */
export interface Observed {
  readonly alone: Outcome;
  readonly blocks: readonly Outcome[];
}

const MAX_NOTES = 20;
const UNTELLABLE: readonly Problem["kind"][] = ["module", "unchecked"];
const UNPARSED: readonly Problem["kind"][] = ["empty", "unreadable", "syntax", "tabs", "nesting"];

const NO_JUDGE: Judgement = {
  status: "unchecked",
  message: {
    ru: "Этой проверке нужен судья встроенного упражнения: выберите его через --exercise.",
    en: "This check needs the judge of a built-in exercise: choose it with --exercise.",
  },
};

function problemIn({ problem, printed }: Outcome, strict: boolean): Problem | undefined {
  const printing: Problem | undefined =
    strict && printed ? { kind: "printed", ...printed } : undefined;
  // Printing is wrong whatever else the checker could not tell.
  return problem && !UNTELLABLE.includes(problem.kind)
    ? problem
    : (printing ?? problem ?? undefined);
}

/** Whether the program fails before any check, so that every check would fail in the same way. */
export function stopsEverything(alone: Outcome, strict: boolean): boolean {
  return problemIn(alone, strict) !== undefined;
}

type Context = Omit<Setting, "declarations"> & { readonly suite: Suite };

/** Asks the judge about each run that the block handed over, up to the first that is refused. */
function judge({ judged }: Outcome, { suite, language }: Context, notes: Set<string>) {
  for (const run of judged ?? []) {
    const judgement = suite.judge?.(run) ?? NO_JUDGE;
    if (judgement.status !== "passed") {
      const kind = judgement.status === "failed" ? "said" : "unchecked";
      const problem: Problem = { kind, text: judgement.message[language] };
      return { problem, picture: judgement.picture };
    }
    if (judgement.note) notes.add(judgement.note[language]);
  }
  return undefined;
}

/** Turns what was observed into marks and feedback. */
export function makeReport(context: Context, { alone, blocks: outcomes }: Observed): Report {
  const { suite, language, program } = context;
  const setting = { ...context, declarations: alone.declarations ?? [] };
  const notes = new Set<string>();
  const { interruption } = alone;

  const resultOf = (block: Block, at: number): CheckResult => {
    const numbered = { ru: `Проверка ${at + 1}`, en: `Check ${at + 1}` };
    const name = visible((block.name ?? numbered)[language]);
    const identity = {
      id: block.id,
      name,
      points: block.points,
      hidden: block.hidden || undefined,
    };
    const outcome = outcomes[at] ?? alone;
    for (const note of outcome.notes ?? []) notes.add(note);
    const own = problemIn(outcome, suite.strict);
    const found = own ? { problem: own, picture: undefined } : judge(outcome, context, notes);
    if (!found) return { ...identity, status: "passed", message: "" };
    // What a missing module or a crash above it left undefined is not a mistake of its own.
    const isKnockOn = interruption?.kind === "module" || found.problem.kind === "unreached";
    const problem = interruption && isKnockOn ? interruption : found.problem;
    const isOwn = outcomes[at] !== undefined && problem !== interruption;
    const evidence = { picture: found.picture, printed: outcome.printed };
    return {
      ...identity,
      status: UNTELLABLE.includes(problem.kind) ? "unchecked" : "failed",
      ...explain(problem, setting, isOwn ? { block, ...evidence } : { printed: evidence.printed }),
    };
  };

  const checks = suite.blocks.map(resultOf);
  const has = (status: Status) => checks.some((check) => check.status === status);
  const status = has("failed") ? "failed" : has("unchecked") ? "unchecked" : "passed";
  if (interruption && status !== "unchecked") notes.add(explainInterruption(interruption, setting));
  const total = (results: CheckResult[]) =>
    Number(results.reduce((sum, { points }) => sum + points, 0).toFixed(6));
  return {
    status,
    score: status === "unchecked" ? null : total(checks.filter((c) => c.status === "passed")),
    maxScore: total(checks),
    parsed: !UNPARSED.some((kind) => kind === alone.problem?.kind),
    checks,
    notes: [...notes].slice(0, MAX_NOTES).map(visible),
    classes: classTree(setting.declarations, program),
    callPath: tellingPath(outcomes.flatMap(({ paths }) => paths ?? [])).map(visible),
  };
}
