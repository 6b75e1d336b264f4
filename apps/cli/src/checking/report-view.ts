import type { CheckResult, Feedback, Report, Status } from "@lab/checker";
import type { Context } from "@lab/cli-kit/context.ts";
import { colors } from "@lab/cli-kit/terminal/colors.ts";
import { wrap } from "@lab/cli-kit/terminal/wrap.ts";
import { counted, visible } from "@lab/text";
import { drawClassTree } from "./class-tree-view.ts";

const INDENT = "    ";
const MAX_OUTPUT_LINES = 10;

/** A report, with the program and the exercise that it is about. */
export interface Checked extends Report {
  readonly exercise: string | null;
  readonly file: string;
}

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

function drawTitle({ name, status, hidden, penalty }: CheckResult, context: Context): string {
  const tags = [
    hidden && colors.dim(context.say({ ru: "(скрытая)", en: "(hidden)" })),
    penalty && colors.red(`−${context.number(penalty)}`),
  ];
  return [MARKS[status], name, ...tags].filter(Boolean).join(" ");
}

function drawChecks(checks: readonly CheckResult[], context: Context): string[] {
  const same = colors.dim(context.say({ ru: "(по той же причине)", en: "(for the same reason)" }));
  return checks.flatMap((check, at) => {
    const { message, feedback, hidden } = check;
    const title = drawTitle(check, context);
    if (!feedback) return [title];
    // Hidden checks have one message, whatever their reasons.
    if (message === checks[at - 1]?.message) return [hidden ? title : `${title} ${same}`];
    return [title, ...drawFeedback(feedback, context), ""];
  });
}

function drawOutput({ output }: Report, context: Context): string[] {
  if (!output?.trim()) return [];
  const lines = visible(output.trimEnd()).split("\n");
  const { ru, en } = counted(
    lines.length - MAX_OUTPUT_LINES,
    ["строка", "строки", "строк"],
    ["more line", "more lines"],
  );
  const rest =
    lines.length > MAX_OUTPUT_LINES ? [context.say({ ru: `… ещё ${ru}`, en: `… ${en}` })] : [];
  return [
    "",
    colors.dim(context.say({ ru: "Программа напечатала:", en: "The program printed:" })),
    ...[...lines.slice(0, MAX_OUTPUT_LINES), ...rest.map(colors.dim)].map((line) => INDENT + line),
  ];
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

const titleOf = ({ file, exercise }: Checked) =>
  visible([file, exercise].filter(Boolean).join(" · "));

function drawReport(report: Checked, context: Context): string[] {
  const note = colors.cyan(context.say({ ru: "Замечание:", en: "Note:" }));
  const lines = [
    colors.bold(titleOf(report)),
    "",
    ...drawChecks(report.checks, context),
    ...drawOutput(report, context),
    ...drawClassTree(report, context),
    ...report.notes.flatMap((text) => ["", ...wrap(`${note} ${visible(text)}`)]),
    "",
  ];
  return lines.filter((line, at) => line !== "" || lines[at - 1] !== "");
}

/** Reports for a person. The verdicts come last, where the eye lands. */
export function drawReports(reports: readonly Checked[], context: Context): string[] {
  const verdicts = reports.map((report) =>
    [drawVerdict(report, context), ...(reports.length > 1 ? [titleOf(report)] : [])].join("  "),
  );
  return [...reports.flatMap((report) => drawReport(report, context)), ...verdicts];
}
