import { visible } from "@lab/text";
import { stringify } from "csv-stringify/sync";
import type { Gradebook } from "../gradebook.ts";
import { commentOn, STATUS_WORDS, STOPPED } from "../wording.ts";

const HEADINGS = {
  ru: ["студент", "id", "файл", "упражнение", "итог", "балл", "максимум", "комментарий"],
  en: ["student", "id", "file", "exercise", "status", "score", "maxScore", "comment"],
};

/** Where a cell could start, whichever separator a spreadsheet takes the file to have. */
const FORMULA = /(?<=^|[,;\t\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** A table for Excel, which in Russian expects `;` between cells and a decimal comma. */
export function toCsv({ rows, pending, language }: Gradebook): string {
  const isRussian = language === "ru";
  const graded = rows.map((row) => {
    const { student, id, file, exercise, status, score, maxScore } = row;
    const word = STATUS_WORDS[status][language];
    return [student, id, file, exercise, word, score, maxScore, commentOn(row)];
  });
  const unreached = pending.map(({ student, id, file }) => {
    return [student, id, file, null, null, null, null, STOPPED[language]];
  });
  return stringify([HEADINGS[language], ...graded, ...unreached], {
    bom: true,
    delimiter: isRussian ? ";" : ",",
    record_delimiter: "windows",
    quoted_match: /[,;\t\n]/,
    cast: {
      string: (text) => visible(text).replace(FORMULA, "'"),
      number: (value) => String(value).replace(".", isRussian ? "," : "."),
    },
  });
}
