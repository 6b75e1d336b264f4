// A row of Moodle's worksheet, written so that Moodle's importer takes it as it is meant.
import type { Language } from "@lab/text";
import type { Student } from "../marks/students.ts";
import { moodleColumn } from "../tables/roster.ts";
import { cellOf, type Line, type Table } from "../tables/table.ts";
import { asHtml } from "../tables/write.ts";

/** It tells our comment of an earlier upload, which is replaced, from the teacher's, which stays. */
const OURS = { ru: "Автопроверка: ", en: "Auto-check: " };

/**
 * Moodle skips a row whose grade it has touched since the row's date. A zip of feedback touches it,
 * and Moodle cannot read its own Russian dates, so the row gets a date that is never past.
 */
const NEVER_STALE = "2099-12-31";

/** Whether the row has a comment that a teacher wrote in Moodle, and no manual one replaces it. */
export function keepsComment(table: Table, row: Line, { manual }: Student): boolean {
  const was = cellOf(table, row, "comment");
  return (
    !manual?.comment && was !== "" && !Object.values(OURS).some((ours) => was.startsWith(ours))
  );
}

/** An empty cell would erase the comment that Moodle has, so a teacher's is sent back. */
function commentFor(table: Table, row: Line, student: Student, language: Language): string {
  const { manual, comment } = student;
  if (manual?.comment) return asHtml(manual.comment);
  if (!keepsComment(table, row, student)) return comment && asHtml(OURS[language] + comment);
  const was = cellOf(table, row, "comment");
  const isFilledByUs = row.cells[moodleColumn(table, "modified")] === NEVER_STALE;
  // On the way out, Moodle drops the tags and writes three spaces for the end of a line.
  return isFilledByUs ? was : asHtml(was.replace(/ {3,}/g, "\n"));
}

/** The cells other than the grade that change, by their columns. */
export function moodleCells(
  table: Table,
  row: Line,
  student: Student,
  language: Language,
): Map<number, string> {
  return new Map([
    [table.columns.get("comment") ?? -1, commentFor(table, row, student, language)],
    [moodleColumn(table, "modified"), NEVER_STALE],
    // Moodle ignores this cell, but can misread it and then refuses the whole sheet.
    [moodleColumn(table, "onlineText"), ""],
  ]);
}
