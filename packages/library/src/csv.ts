import { InputError, tidy } from "@lab/text";
import { CsvError, type Options, parse } from "csv-parse/browser/esm/sync";

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Quotation marks inside a title, as in `Повесть "Нос"`, are part of it. */
const LENIENT: Options = {
  record_delimiter: "\n",
  ltrim: true,
  relax_quotes: true,
  relax_column_count: true,
  skip_empty_lines: true,
};

/** The cells of one line, or none if it is not a whole row. */
export function cellsOf(line: string, delimiter: string): string[] {
  try {
    return parse(bytesOf(line, delimiter), { ...LENIENT, delimiter })[0]?.map(tidy) ?? [];
  } catch (error) {
    if (error instanceof CsvError) return [];
    throw error;
  }
}

/** Visits each row that has something in it, from line `from` on, with the line that it starts on. */
export function forEachRow(
  text: string,
  { delimiter, from }: { readonly delimiter: string; readonly from: number },
  visit: (cells: string[], line: number) => void,
): void {
  let start = 0;
  for (let line = 1; line < from; line++) start = text.indexOf("\n", start) + 1;
  let last = { lines: 0, empty_lines: 0 };
  const nextLine = (emptyLines: number) => from + last.lines + emptyLines - last.empty_lines;
  try {
    parse(bytesOf(text.slice(start), delimiter), {
      ...LENIENT,
      delimiter,
      on_record(record, progress) {
        const cells = record.map(tidy);
        if (cells.some(Boolean)) visit(cells, nextLine(progress.empty_lines));
        last = progress;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      {
        ru: "найдена открывающая кавычка, ожидается закрывающая",
        en: "found an opening quotation mark, expected a closing one",
      },
      { line: nextLine(Number(error.empty_lines)) },
    );
  }
}

/** Given a string, the browser build would encode it slowly, through an array of numbers. */
function bytesOf(text: string, delimiter: string): Uint8Array {
  // Spaces after a closing quotation mark would make both marks part of the cell.
  const padding = new RegExp(String.raw`"[^\S\n${delimiter}]+(?=${delimiter}|$)`, "gm");
  return new TextEncoder().encode(text.replace(padding, '"'));
}
