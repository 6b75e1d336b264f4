import { Checker, type Host, type Limits, runtimeOfFile } from "@lab/checker";
import { type Language, requireInteger } from "@lab/text";
import type { Gradebook, Row } from "./gradebook.ts";
import type { Intake, Submission } from "./intake/submissions.ts";
import { type Choose, identityOf, mark } from "./mark.ts";

/** How a class is graded. */
export interface GradeOptions {
  readonly host: Host;
  readonly choose: Choose;
  /** How many programs are checked at once. 1 by default. */
  readonly jobs?: number | undefined;
  /** English by default. */
  readonly language?: Language | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /** Stops at once. What has been graded is kept, and the rest is `pending`. */
  readonly signal?: AbortSignal | undefined;
  /** Called with each row as it is finished, in any order. */
  readonly onRow?: ((row: Row) => void) | undefined;
}

/** Grades on a pool of warm checkers. The rows are in the intake's order at any number of jobs. */
export async function grade(intake: Intake, options: GradeOptions): Promise<Gradebook> {
  const { submissions, skipped } = intake;
  const { host, choose, jobs = 1, language = "en", signal, onRow } = options;
  requireInteger("jobs", jobs, 1);
  const pool = submissions.slice(0, jobs).map(() => new Checker(host));
  const rows = new Map<Submission, Row>();
  // The checkers share one iterator, so each takes the next submission as soon as it is free.
  const queue = submissions.values();
  let isOver = signal?.aborted === true;
  const stop = () => {
    isOver = true;
    for (const checker of pool) checker.close();
  };
  const work = async (checker: Checker) => {
    for (const submission of queue) {
      if (isOver) return;
      const row = await mark(submission, checker, choose, options);
      if (isOver) return;
      rows.set(submission, row);
      onRow?.(row);
    }
  };

  signal?.addEventListener("abort", stop);
  try {
    // With no snapshot yet, one runtime makes it, and the others then start from it.
    const hasPython = submissions.some(({ file }) => runtimeOfFile(file) === "python");
    if (hasPython && !isOver) {
      const warm = pool[0]?.warm("python");
      warm?.catch(() => undefined);
      if (!(await host.loadSnapshot())) await warm;
    }
    await Promise.all(pool.map(work));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
  return {
    language,
    rows: submissions.flatMap((submission) => rows.get(submission) ?? []),
    pending: submissions.filter((submission) => !rows.has(submission)).map(identityOf),
    skipped: skipped.map(({ file, reason }) => ({ file, reason: reason[language] })),
  };
}
