import {
  type Checker,
  type CheckOptions,
  type Program,
  readProgram,
  runtimeOfFile,
  type Suite,
} from "@lab/checker";
import { InputError, type Phrase } from "@lab/text";
import type { Identity, Row } from "./gradebook.ts";
import { ownName } from "./intake/students.ts";
import type { Submission } from "./intake/submissions.ts";

/** Gives the checks for a program, or throws an `InputError` that says why none fit it. */
export type Choose = (name: string, program: Program) => Chosen | Promise<Chosen>;

/** The checks for one program, and the exercise that they belong to, if any. */
export interface Chosen {
  readonly exercise: string | null;
  readonly suite: Suite;
  /** Why no real checks fit. The suite then only fails a program that is empty or does not parse. */
  readonly doubt?: Phrase | undefined;
}

/** No one reads a longer program, and a class of them would fill the memory. */
const MAX_KEPT_LENGTH = 200_000;

export const identityOf = ({ student, id, file }: Submission): Identity => ({ student, id, file });

function load({ file, read }: Submission): { program: Program; refusal?: InputError } {
  try {
    return { program: readProgram(file, read()) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { program: { runtime: runtimeOfFile(file) ?? "python", source: "" }, refusal: error };
  }
}

/** Whatever is wrong with a submission, it gets a row. */
export async function mark(
  submission: Submission,
  checker: Checker,
  choose: Choose,
  options: CheckOptions,
): Promise<Row> {
  const { language = "en", limits, signal } = options;
  const { program, refusal } = load(submission);
  const isShown = program.source !== "" && program.source.length <= MAX_KEPT_LENGTH;
  const known = { ...identityOf(submission), program: isShown ? program : undefined };
  const unchecked = (reason: string, chosen?: Chosen): Row => ({
    ...known,
    exercise: chosen?.exercise ?? null,
    status: "unchecked",
    score: null,
    maxScore: chosen && !chosen.doubt ? pointsIn(chosen.suite) : null,
    reason,
    parsed: false,
    checks: [],
    notes: [],
  });

  const name = ownName(submission.file);
  let chosen: Chosen;
  try {
    chosen = await choose(name, program);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const why = error.file === name ? error.problem : error.phrase;
    return unchecked((refusal?.problem ?? program.unreadable ?? why)[language]);
  }
  if (refusal) return unchecked(refusal.problem[language], chosen);

  try {
    const settings = { language, limits, signal, callPath: false };
    const report = await checker.check(program, chosen.suite, settings);
    const { status, score, maxScore, parsed, checks, notes } = report;
    if (parsed && chosen.doubt) return unchecked(chosen.doubt[language]);
    const untold = checks.find((check) => check.status === "unchecked");
    const reason = status === "unchecked" ? untold?.feedback?.summary : undefined;
    const { exercise } = chosen;
    return { ...known, exercise, status, score, maxScore, reason, parsed, checks, notes };
  } catch (error) {
    // A mistake in the checks would spoil every row alike, so it stops the grading.
    if (error instanceof InputError || signal?.aborted) throw error;
    const fault = { ru: `сбой проверки: ${error}`, en: `the checker broke down: ${error}` };
    return unchecked(fault[language], chosen);
  }
}

function pointsIn({ blocks }: Suite): number {
  return Number(blocks.reduce((sum, { points }) => sum + points, 0).toFixed(6));
}
