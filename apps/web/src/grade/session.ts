// The class that is open. It lives as long as the tab, so a look at another page stops nothing.
import type { Lesson } from "@lab/checker";
import {
  type CheckFile,
  chooser,
  type Download,
  findWork,
  type Gradebook,
  grade,
  type Intake,
  register,
  requireWork,
  type Seat,
} from "@lab/gradebook/model";
import type { Language } from "@lab/text";
import { asError } from "@lab/web-kit/design/index.ts";
import { atom } from "nanostores";
import { exercises } from "../course/exercises.ts";
import { host } from "../runtime/page-checker.ts";
import type { NamedRoster } from "./dropped.ts";
import { openMarks } from "./saved-marks.ts";

/** What the teacher has given. */
export interface Given {
  readonly work: readonly Download[];
  readonly roster: NamedRoster | undefined;
  readonly lessons: readonly Lesson[];
  readonly checks: readonly CheckFile[];
  readonly language: Language;
}

interface Session extends Given {
  readonly intake: Intake;
  readonly seats: readonly Seat[];
}

export type Grading =
  | { readonly stage: "idle" }
  | { readonly stage: "grading"; readonly done: number; readonly total: number }
  | { readonly stage: "graded"; readonly book: Gradebook }
  | { readonly stage: "broken"; readonly error: Error };

/** One core is left to the page, and each job holds an interpreter. */
const JOBS = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, 4));

export const session = atom<Session>({
  work: [],
  roster: undefined,
  lessons: [],
  checks: [],
  language: "en",
  intake: { submissions: [], skipped: [] },
  seats: [],
});
export const grading = atom<Grading>({ stage: "idle" });

let current = new AbortController();

const chooserFor = ({ lessons, checks }: Given) =>
  chooser({ given: lessons, checks, builtIn: exercises });

/** Keeps what has been graded. */
export const stopGrading = () => current.abort();

export function startGrading(): void {
  current.abort();
  current = new AbortController();
  const own = current;
  const { intake, language } = session.get();
  const show = (next: Grading) => own === current && grading.set(next);
  const total = intake.submissions.length;
  show(total === 0 ? { stage: "idle" } : { stage: "grading", done: 0, total });
  if (total === 0) return;
  grade(intake, {
    host,
    choose: chooserFor(session.get()),
    jobs: JOBS,
    language,
    signal: own.signal,
    keepRuns: true,
    onProgress: (done) => show({ stage: "grading", done, total }),
  }).then(
    (book) => show({ stage: "graded", book }),
    (error) => show({ stage: "broken", error: asError(error) }),
  );
}

const listOf = ({ submissions }: Intake) =>
  JSON.stringify(submissions.map(({ student, file, path }) => [student, file, path]));

/** Grades again if a row may change. What cannot be taken is an `InputError`, and changes nothing. */
export function give(change: Partial<Given>): void {
  const before = session.get();
  const given = { ...before, ...change };
  const roster = given.roster?.roster;
  chooserFor(given);
  const intake = findWork(given.work, { roster });
  if (given.work.length > 0) requireWork(intake, given.work[0]?.name);
  session.set({ ...given, intake, seats: register(intake, roster) });
  if (given.work !== before.work) openMarks(intake);
  const inputs = ["work", "lessons", "checks", "language"] as const;
  const isChanged = inputs.some((input) => given[input] !== before[input]);
  if (isChanged || listOf(intake) !== listOf(before.intake)) startGrading();
}
