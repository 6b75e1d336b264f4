import type { Language } from "@lab/text";
import type { CheckResult, Report } from "./report.ts";

const SECRET = {
  failed: {
    ru: "Скрытая проверка не пройдена. Что именно она проверяет, видит только преподаватель.",
    en: "A hidden check did not pass. Only the teacher sees what it tries.",
  },
  unchecked: {
    ru: "Скрытую проверку не удалось выполнить. Причину видит только преподаватель.",
    en: "A hidden check could not be run. Only the teacher sees why.",
  },
};

/** Built from what may be shown, so that a field that results gain later stays hidden. */
function masked({ id, name, status, points }: CheckResult, language: Language): CheckResult {
  const shown = { id, name, status, points, hidden: true } as const;
  if (status === "passed") return { ...shown, message: "" };
  const summary = SECRET[status][language];
  return { ...shown, message: summary, feedback: { summary, facts: [] } };
}

/** A report, or a gradebook's row, as its author may see it: a hidden check shows only its name and result. */
export function forLearner<T extends Pick<Report, "checks" | "notes">>(
  report: T,
  language: Language = "en",
): T {
  const checks = report.checks.map((check) => (check.hidden ? masked(check, language) : check));
  return { ...report, checks };
}
