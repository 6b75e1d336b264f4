import type { Context } from "@lab/cli-kit/context.ts";
import { colors } from "@lab/cli-kit/terminal/colors.ts";
import { drawMore } from "@lab/cli-kit/terminal/more.ts";
import { table } from "@lab/cli-kit/terminal/table.ts";
import { wrap } from "@lab/cli-kit/terminal/wrap.ts";
import { commentOn, type Gradebook, type Row, STATUS_WORDS, summarize } from "@lab/gradebook";
import { visible } from "@lab/text";
import { MARKS } from "../checking/report-view.ts";

const MAX_LISTED = 20;
const MAX_STUMBLES = 5;

const oneLine = (text: string) => visible(text).replace(/\s/g, " ");

function drawMarks(rows: readonly Row[], showsExercise: boolean, context: Context): string[] {
  const cells = rows.map(({ student, file, exercise, status, score, maxScore }, at) => {
    const hasSeveral = [rows[at - 1], rows[at + 1]].some((row) => row?.student === student);
    const about = [showsExercise && exercise, hasSeveral && oneLine(file)].filter(Boolean);
    return [
      `${MARKS[status]} ${oneLine(student)}`,
      score === null ? "—" : `${context.number(score)}/${context.number(maxScore ?? 0)}`,
      about.length > 0 ? colors.dim(about.join("  ")) : "",
    ];
  });
  return table(cells, "lrl");
}

/** The class for a person. The totals come last, where the eye lands. */
export function drawSummary(book: Gradebook, isSaved: boolean, context: Context): string[] {
  const say = (ru: string, en: string) => context.say({ ru, en });
  const { counts, mean, stumbles, repeated, exercises } = summarize(book);
  const isMixed = exercises.length > 1;
  // What no file holds is shown whole.
  const most = isSaved ? MAX_LISTED : Infinity;
  const section = (title: string, lines: readonly string[]) => {
    const more = drawMore(lines.length - most, context);
    const shown = [...lines.slice(0, most), ...more].flatMap((line) => wrap(line, "  "));
    return lines.length > 0 ? [colors.bold(title), ...shown, ""] : [];
  };
  const because = (file: string, reason: string) =>
    `${oneLine(file)}: ${colors.dim(oneLine(reason))}`;

  const frequent = stumbles.slice(0, MAX_STUMBLES).map(({ exercise, name, rows }) => {
    return `${rows.length} × ${oneLine(isMixed && exercise ? `${exercise}: ${name}` : name)}`;
  });
  const totals = (["passed", "failed", "unchecked"] as const).map(
    (status) => `${MARKS[status]} ${context.say(STATUS_WORDS[status])}: ${counts[status]}`,
  );
  if (mean !== undefined) {
    totals.push(`${say("средний балл", "mean score")}: ${Math.round(mean * 100)}%`);
  }
  return [
    ...(book.rows.length <= 2 * most ? [...drawMarks(book.rows, isMixed, context), ""] : []),
    ...section(say("Самые частые ошибки", "Failed most often"), frequent),
    ...section(
      say("Прочитайте сами", "Read these yourself"),
      book.rows
        .filter(({ score }) => score === null)
        .map((row) => because(row.file, commentOn(row))),
    ),
    ...section(
      say("Несколько файлов к одному упражнению", "Several files for one exercise"),
      repeated.map(oneLine),
    ),
    ...section(
      say("Пропущенные файлы", "Skipped files"),
      book.skipped.map(({ file, reason }) => because(file, reason)),
    ),
    colors.bold(totals.join("   ")),
  ];
}
