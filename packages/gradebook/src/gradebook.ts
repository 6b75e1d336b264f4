import type { CheckResult, Program, Status } from "@lab/checker";
import type { Language, Phrase } from "@lab/text";
import type { Submission } from "./intake/submissions.ts";

/** Whose work, and which. */
export type Identity = Omit<Submission, "read">;

/** The mark for one submission. */
export interface Row extends Identity {
  readonly exercise: string | null;
  readonly status: Status;
  /** Null if the status is `unchecked`. */
  readonly score: number | null;
  /** Null if no checks fit the program. */
  readonly maxScore: number | null;
  /** Why it is `unchecked`. */
  readonly reason?: string | undefined;
  /** False if the program is empty, cannot be read or has a syntax error. */
  readonly parsed: boolean;
  readonly checks: readonly CheckResult[];
  readonly notes: readonly string[];
  /** Missing if the file could not be read, or is too long to show. */
  readonly program?: Program | undefined;
}

/** A class's marks, with all text in one language. */
export interface Gradebook {
  readonly language: Language;
  readonly rows: readonly Row[];
  /** What was not reached, if grading was stopped. */
  readonly pending: readonly Identity[];
  readonly skipped: readonly { readonly file: string; readonly reason: string }[];
}

/** Each status as a person says it. */
export const STATUS_WORDS: Readonly<Record<Status, Phrase>> = {
  passed: { ru: "зачтено", en: "passed" },
  failed: { ru: "не зачтено", en: "failed" },
  unchecked: { ru: "не проверено", en: "unchecked" },
};

/** What a submission that was never reached is told. */
export const STOPPED: Phrase = {
  ru: "проверку остановили раньше, чем дошли до этой работы",
  en: "grading was stopped before it reached this submission",
};

/** One line on what went wrong: the reason if it is the same throughout, or the failed checks. */
export function commentOn({ reason, checks }: Row): string {
  const failed = checks.filter(({ status }) => status === "failed");
  const [first] = failed;
  const isOneCause = checks.every(
    ({ feedback, line }) => feedback?.summary === first?.feedback?.summary && line === first?.line,
  );
  const cause = isOneCause ? first?.feedback?.summary : undefined;
  return (reason ?? cause ?? failed.map(({ name }) => name).join("; ")).replace(/\s+/g, " ");
}
