import type { CheckResult, Program, Status } from "@lab/checker";
import type { Language } from "@lab/text";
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
