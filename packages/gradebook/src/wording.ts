import type { Status } from "@lab/checker";
import type { Phrase } from "@lab/text";
import type { Row } from "./gradebook.ts";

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
