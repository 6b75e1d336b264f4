import { InputError, type Language, type Phrase } from "@lab/text";
import type { Marks } from "../marks/marks.ts";
import type { Student } from "../marks/students.ts";
import { STANDING_WORDS, tagsOf } from "../marks/wording.ts";
import type { MarkColumn, Roster } from "../tables/roster.ts";
import { cellOf, parseMark } from "../tables/table.ts";
import { asText, writeCells, writeTable } from "../tables/write.ts";
import { numberIn } from "../wording.ts";

/** A file of marks, and what the teacher should know before using it. */
export interface Sheet {
  readonly text: string;
  readonly warnings: readonly Phrase[];
}

const HEADINGS = {
  ru: [
    "студент",
    "id",
    "группа",
    "итог",
    "оценка",
    "максимум",
    "засчитано",
    "пометки",
    "комментарий",
  ],
  en: ["student", "id", "group", "status", "mark", "outOf", "counted", "tags", "comment"],
};

/** It tells our comment of an earlier upload, which is replaced, from the teacher's, which stays. */
const OURS = { ru: "Автопроверка: ", en: "Auto-check: " };

function ownTable({ students, language }: Marks): string {
  const rows = students.map((each) => {
    const { seat, status, mark, outOf, comment } = each;
    const counted = each.counted.flatMap(({ exercise }) => exercise ?? []).join(" ");
    const [word, tags] = [STANDING_WORDS[status][language], tagsOf(each, language).join(", ")];
    return [seat.student, seat.id, seat.group, word, mark, outOf, counted, tags, comment];
  });
  return writeTable([HEADINGS[language], ...rows], language);
}

/** An empty comment would erase the one that Moodle has, so the cell is never emptied of the teacher's. */
function commentFor({ manual, status, comment }: Student, was: string, language: Language): string {
  if (manual?.comment) return asText(manual.comment);
  const isTeachers = was.trim() !== "" && !Object.values(OURS).some((ours) => was.startsWith(ours));
  if (isTeachers || status !== "marked") return was;
  return comment && asText(OURS[language] + comment);
}

function listing(about: Phrase, names: readonly string[]): Phrase[] {
  const list = names.join(", ");
  return list ? [{ ru: `${about.ru}: ${list}`, en: `${about.en}: ${list}` }] : [];
}

/** The column of the roster that is to be filled, if it is a system's. Throws an `InputError`. */
export function columnToFill(roster: Roster | undefined, wanted?: string): MarkColumn | undefined {
  if (!roster?.system) return undefined;
  const column = roster.column(wanted);
  if (roster.system === "canvas" || column.outOf !== undefined) return column;
  const problem = {
    ru: "в ведомости нет максимальной оценки; заполнить можно только задание с оценкой в баллах",
    en: "the worksheet has no maximum grade; only an assignment that is graded in points can be filled in",
  };
  throw new InputError(problem, { line: roster.table.headings?.line });
}

/** A row a student: the teacher's own Moodle or Canvas sheet filled in, or else a plain table. */
export function toSheet(marks: Marks, roster?: Roster, wanted?: string): Sheet {
  const column = columnToFill(roster, wanted);
  if (!roster || !column) return { text: ownTable(marks), warnings: [] };
  const { table, system } = roster;
  const students = new Map(marks.students.map((each) => [each.seat.listed?.row, each]));
  const commentAt = system === "moodle" ? table.columns.get("comment") : undefined;
  const locked: string[] = [];
  const replaced: string[] = [];

  const scales = table.rows.map((row) => cellOf(table, row, "most") || row.cells[column.at]);
  const point = scales.some((cell) => /^\d+,\d+$/.test(cell?.trim() ?? "")) ? "ru" : "en";
  const rows = table.rows.map((row) => {
    const student = students.get(row);
    const cells = table.headings?.cells.map((_, at) => row.cells[at] ?? "") ?? [];
    if (!student || (student.mark === null && !student.manual)) return cells;
    if (/^(no|нет)$/i.test(cellOf(table, row, "changeable"))) {
      locked.push(student.seat.student);
      return cells;
    }
    if (student.mark !== null) {
      const mark = numberIn(
        (student.mark / student.outOf) * (column.outOf ?? student.outOf),
        point,
      );
      const was = cells[column.at]?.trim() ?? "";
      if (!/^-?$/.test(was) && parseMark(was) !== parseMark(mark)) {
        replaced.push(`${student.seat.student} (${was} → ${mark})`);
      }
      cells[column.at] = mark;
    }
    if (commentAt !== undefined) {
      cells[commentAt] = commentFor(student, cells[commentAt] ?? "", marks.language);
    }
    return cells;
  });

  const outOf = marks.students[0]?.outOf;
  const rescaled = {
    ru: `Оценки из ${outOf} пересчитаны в шкалу ведомости, из ${column.outOf}`,
    en: `Marks out of ${outOf} are put on the sheet's own scale, out of ${column.outOf}`,
  };
  const strays = marks.students.filter(({ seat }) => seat.isStray).map(({ seat }) => seat.student);
  const warnings = [
    ...(column.outOf !== undefined && column.outOf !== outOf ? [rescaled] : []),
    ...listing(
      { ru: "Прежние оценки в ведомости заменены", en: "The sheet's earlier marks are replaced" },
      replaced,
    ),
    ...listing(
      { ru: "Оценка заблокирована и не вписана", en: "The grade is locked, and is left as it was" },
      locked,
    ),
    ...listing({ ru: "В ведомости нет строки для", en: "The sheet has no row for" }, strays),
  ];
  // Moodle's importer expects commas. Canvas's takes a decimal comma only with semicolons.
  const delimiter = system === "canvas" && table.delimiter === ";" ? ";" : ",";
  return { text: writeCells([table.headings?.cells ?? [], ...rows], delimiter), warnings };
}
