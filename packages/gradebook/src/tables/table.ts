// A table of students, as a spreadsheet, Moodle or Canvas saves it.
import { decode, fold, InputError } from "@lab/text";
import Papa from "papaparse";

const HEADINGS = {
  name: /^((full|student|students) ?names?|names?|students?|pupil|learner|полное имя|(фио?|ф и( о)?|фамилия (и )?имя( отчество)?|имя (и )?фамилия)( студента| ученика| обучающегося| учащегося)?|студенты?|ученики?|учащийся|обучающийся)$/,
  last: /^(last ?name|surname|family name|фамилия)$/,
  first: /^(first ?name|given name|имя)$/,
  middle: /^(middle name|patronymic|отчество)$/,
  identifier: /^((roster )?identifier|идентификатор)$/,
  login: /^github( (user ?name|login))?$/,
  id: /^((student |(canvas )?user )?id|ид)$/,
  group: /^(groups?|(group|team) name|team|((номер|учебная) )?групп[аы]|команда)$/,
  section: /^(section|class|класс)$/,
  mark: /^(marks?|grade|score|оценка|отметка|баллы?)$/,
  most: /^(maximum grade|максимальная оценка)$/,
  changeable: /^(grade can be changed|оценка может быть изменена)$/,
  comment: /^((feedback )?comments?|feedback|комментарий|отзыв( в виде комментария)?)$/,
};

export type Column = keyof typeof HEADINGS;

/** One row, as it was saved. */
export interface Line {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The rows under a table's headings, or all of them if it has none. */
export interface Table {
  readonly headings: Line | undefined;
  readonly columns: ReadonlyMap<string, number>;
  readonly rows: readonly Line[];
  readonly delimiter: string;
}

const DELIMITERS = ["\t", ";", ","];
/** How far down the headings may be, under a title. */
const MAX_TITLE_ROWS = 20;
const MAX_BYTES = 16 * 2 ** 20;
const NAMING: readonly Column[] = ["name", "last", "first", "identifier", "id", "login"];

function columnsOf(cells: readonly string[]): Map<string, number> {
  const headings = cells.map((cell) => (fold(cell).match(/\p{L}+/gu) ?? []).join(" "));
  const found = Object.entries(HEADINGS).map(
    ([column, pattern]) => [column, headings.findIndex((each) => pattern.test(each))] as const,
  );
  // `Student 1` is a name, though it has a heading's letters.
  const columns = new Map(found.filter(([, at]) => at >= 0 && !/\d$/.test(cells[at] ?? "")));
  // A section is the group, unless there are groups too.
  const section = columns.get("section");
  if (section !== undefined && !columns.has("group")) {
    columns.set("group", section).delete("section");
  }
  return NAMING.some((column) => columns.has(column)) ? columns : new Map();
}

function split(text: string, delimiter: string, preview = 0) {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
  let next = 1;
  const lines = data.map((cells): Line => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells };
  });
  return { lines, unclosed: lines[errors[0]?.row ?? -1] };
}

function textOf(bytes: Uint8Array): string {
  if (bytes.length > MAX_BYTES) {
    throw new InputError({
      ru: "таблица больше 16 МБ, а это предел",
      en: "the table is over the limit of 16 MB",
    });
  }
  // The first bytes of `.xlsx` and `.ods`, and of `.xls`.
  if (/^(80,75,3,4|208,207,17,224)$/.test(bytes.subarray(0, 4).join())) {
    throw new InputError({
      ru: "это книга Excel или Calc; сохраните лист как CSV",
      en: "this is an Excel or Calc workbook; save the sheet as CSV",
    });
  }
  return decode(bytes);
}

/** What is inside a Markdown fence, on the lines where it was. A fence in a quoted cell is text. */
function unfenced(text: string): string {
  const lines = text.split("\n");
  const isFence = (line: string) => /^\s*(```|~~~)[`~]*\s*\w*\s*$/.test(line);
  const [first, last] = [lines.findIndex(isFence), lines.findLastIndex(isFence)];
  if (first < 0 || lines.slice(0, first).join("").split('"').length % 2 === 0) return text;
  const isKept = (at: number) => (first === last ? at !== first : at > first && at < last);
  return lines.map((line, at) => (isKept(at) ? line : "")).join("\n");
}

/** Reads CSV with any usual separator and encoding. The separator is the one that shows headings. */
export function readTable(bytes: Uint8Array): Table {
  // Excel's `sep=;` line goes, and leaves the others their numbers.
  const text = unfenced(textOf(bytes)).replace(/(?<=^\n*)"?sep=."?(?=\n)/i, "");
  const [best] = DELIMITERS.flatMap((delimiter) =>
    split(text, delimiter, MAX_TITLE_ROWS).lines.map(({ cells }, at) => {
      return { delimiter, at, columns: columnsOf(cells), width: cells.length };
    }),
  )
    .filter(({ columns }) => columns.size > 0)
    .sort((a, b) => b.columns.size - a.columns.size || b.width - a.width);
  const first = /\S.*/.exec(text)?.[0] ?? "";
  const delimiter = best?.delimiter ?? DELIMITERS.find((each) => first.includes(each)) ?? ";";
  const { lines, unclosed } = split(text, delimiter);
  if (unclosed) {
    const problem = {
      ru: "кавычка не закрыта или стоит посреди ячейки",
      en: "a quotation mark is not closed, or stands in the middle of a cell",
    };
    throw new InputError(problem, { line: unclosed.line });
  }
  const headings = best && lines[best.at];
  const rows = lines.slice(best ? best.at + 1 : 0).filter(({ cells }) => {
    const isRepeat = cells.every((cell, at) => cell === headings?.cells[at]);
    return !isRepeat && cells.some((cell) => cell.trim() !== "");
  });
  return { headings, columns: best?.columns ?? new Map(), rows, delimiter };
}

/** A cell's text, without the `'` that keeps a spreadsheet from taking it for a formula. */
export function cellOf({ columns }: Table, { cells }: Line, column: Column): string {
  const cell = cells[columns.get(column) ?? -1] ?? "";
  return cell.trim().replace(/(?<=^|[,;\t\n])'(?=[\s"]*[=+\-@＝＋－＠])/g, "");
}

/** In GitHub Classroom the teacher's identifier is a name, or else an address or a number. */
function classroomName(table: Table, row: Line): string {
  const identifier = table.columns.has("login") ? cellOf(table, row, "identifier") : "";
  return /[\d@]/.test(identifier) ? "" : identifier;
}

/** The student's name, from one column or from several. */
export function nameOf(table: Table, row: Line): string {
  const typed = classroomName(table, row);
  if (typed) return typed;
  const [name, last] = [cellOf(table, row, "name"), cellOf(table, row, "last")];
  const parts = [last, cellOf(table, row, "first") || name, cellOf(table, row, "middle")];
  return (name !== "" && name.includes(last) ? name : parts.join(" ")).trim().replace(/\s+/g, " ");
}

/** The student's number: Moodle writes `Participant 123`. */
export function idOf(table: Table, row: Line): string | undefined {
  const identifier = cellOf(table, row, "identifier");
  if (table.columns.has("login")) {
    const own = classroomName(table, row) ? "" : identifier;
    return own || cellOf(table, row, "id") || cellOf(table, row, "login") || undefined;
  }
  return (
    /^\D*(\d+)$/.exec(identifier)?.[1] ?? (identifier || cellOf(table, row, "id") || undefined)
  );
}

/** Whether a row sums up the others. */
export const isTotal = (name: string) => /^(итого|всего|среднее|total|average)(:|$)/i.test(name);

/** A mark as people write it, with a point or a comma. */
export function parseMark(text: string): number | undefined {
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : undefined;
}
