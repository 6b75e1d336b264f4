import type { CheckResult, Feedback, Report, Status } from "@lab/checker";
import type { Context } from "@lab/cli-kit/context.ts";
import { colors } from "@lab/cli-kit/terminal/colors.ts";
import { wrap } from "@lab/cli-kit/terminal/wrap.ts";
import { drawClassTree } from "./class-tree-view.ts";

const INDENT = "    ";

/** The sign of each status. */
export const MARKS: Readonly<Record<Status, string>> = {
  passed: colors.green("✓"),
  failed: colors.red("✗"),
  unchecked: colors.yellow("?"),
};

/** Why a check did not pass, indented under its name. */
export function drawFeedback({ summary, facts, hint }: Feedback, context: Context): string[] {
  const width = Math.max(...facts.filter((f) => !f.text.includes("\n")).map((f) => f.label.length));
  const hintLabel = colors.cyan(context.say({ ru: "Подсказка:", en: "Hint:" }));
  return [
    ...wrap(summary, INDENT),
    ...facts.flatMap(({ label, text }) =>
      text.includes("\n")
        ? [INDENT + colors.dim(label), ...text.split("\n").map((line) => `${INDENT}  ${line}`)]
        : [`${INDENT}${colors.dim(label.padEnd(width))}  ${text}`],
    ),
    ...(hint ? wrap(`${hintLabel} ${hint}`, INDENT) : []),
  ];
}

function drawChecks(checks: readonly CheckResult[], context: Context): string[] {
  const same = colors.dim(context.say({ ru: "(по той же причине)", en: "(for the same reason)" }));
  return checks.flatMap(({ name, status, message, feedback }, at) => {
    const title = `${MARKS[status]} ${name}`;
    if (!feedback) return [title];
    if (message === checks[at - 1]?.message) return [`${title} ${same}`];
    return [title, ...drawFeedback(feedback, context), ""];
  });
}

function drawVerdict({ status, score, maxScore }: Report, context: Context): string {
  const [got, most] = [context.number(score ?? 0), context.number(maxScore)];
  const verdicts = {
    passed: { ru: `Зачтено: ${got} из ${most}`, en: `Passed: ${got} of ${most}` },
    failed: { ru: `Не зачтено: ${got} из ${most}`, en: `Not passed: ${got} of ${most}` },
    unchecked: { ru: "Не проверено: оценки нет", en: "Unchecked: there is no mark" },
  };
  return `${MARKS[status]} ${colors.bold(context.say(verdicts[status]))}`;
}

/** A report for a person. The verdict comes last, where the eye lands. */
export function drawReport(report: Report, context: Context): string[] {
  const note = colors.cyan(context.say({ ru: "Замечание:", en: "Note:" }));
  const lines = [
    ...drawChecks(report.checks, context),
    ...drawClassTree(report, context),
    ...report.notes.flatMap((text) => ["", ...wrap(`${note} ${text}`)]),
    "",
    drawVerdict(report, context),
  ];
  return lines.filter((line, at) => line !== "" || lines[at - 1] !== "");
}
