import type { Gradebook } from "../gradebook.ts";

/** A value for `JSON.stringify`: every row with its feedback, but without the code. */
export function toJson({ rows, pending, skipped }: Gradebook) {
  const submissions = rows.map((row) => {
    const { student, id, file, exercise, status, score, maxScore, reason, notes } = row;
    const checks = row.checks.map(({ feedback: _, ...check }) => check);
    return { student, id, file, exercise, status, score, maxScore, reason, checks, notes };
  });
  return { submissions, skipped, pending };
}
