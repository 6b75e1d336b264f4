import { expect, test } from "vitest";
import { Book, parseCatalogue } from "./index.ts";

const HEADER = "name,author,year\n";

test.each([
  ["commas", `${HEADER}Стулья,"Ильф, Петров",1928`],
  ["semicolons, a BOM and CRLF", "\ufeffНазвание;Автор;Год\r\nСтулья;Ильф, Петров;1928\r\n"],
  ["tabs in another order", "YEAR\tAuthor\tTitle\r1928\tИльф, Петров\tСтулья\r"],
  ["an empty first column", "\tname\tauthor\tyear\n\tСтулья\tИльф, Петров\t1928"],
  ["a title", 'sep=;\n"Каталог, том 1\n;;\nкнига;авторы;год издания\nСтулья;Ильф, Петров;1928'],
  ["empty rows", `\n,,\n${HEADER}\n , ,\nСтулья,"Ильф, Петров",1928\n,,\n`],
  ["other columns", "№;название;полка;автор;год;\n1;Стулья;3;Ильф, Петров;1928;"],
  ["spaces", `name , author , year\n Стулья\u00a0, "Ильф,\n Петров" , 1\u00a0928 г.`],
  ["a year as a decimal", "name;author;year\nСтулья;Ильф, Петров;1928,00"],
  ["a repeated header", `${HEADER}Стулья,"Ильф, Петров",1928\n${HEADER}`],
  ["no header", "Стулья;Ильф, Петров;1928"],
])("a table with %s gives the same book", (_, csv) => {
  expect(parseCatalogue(csv)).toEqual([new Book("Стулья", "Ильф, Петров", 1928)]);
});

test("quotation marks inside a name are kept, doubled or not", () => {
  const csv = `${HEADER}"Повесть ""Нос""",-,1836\nПовесть "Нос",-,1836\n"Нос" и другие,-,-700`;
  expect(parseCatalogue(csv).map(String)).toEqual([
    'Повесть "Нос" (-, 1836)',
    'Повесть "Нос" (-, 1836)',
    '"Нос" и другие (-, -700)',
  ]);
});

test.each(["2000,00", "2,000", "2.000", "2,000.00", "2'000", "2.000E+03", "２０００", "2000 год"])(
  "the year %s is 2000",
  (year) => {
    expect(parseCatalogue(`${HEADER}a,b,"${year}"`)[0].year).toBe(2000);
  },
);

test("a header alone is an empty catalogue", () => {
  expect(parseCatalogue(HEADER)).toEqual([]);
});

test.each([
  ["", /^line 1: found nothing, expected a header/],
  ["Каталог\nname,author\nВедьма,Лейбер", /^line 2: found "name,author", expected a header/],
  ["name,title,author,year", /^line 1: found "title", expected each column only once/],
  [`Каталог\n${HEADER}\n"a\nb",c,1\n\n"a\nb",c,давно`, /^line 7: found "давно", expected a year/],
  [`${HEADER}a,b,1943.5`, /^line 2: found "1943.5"/],
  [`${HEADER},b,1`, /^line 2: found nothing, expected the book's name/],
  [`${HEADER}a`, /^line 2: found nothing, expected an author/],
  [`${HEADER}Стулья,Ильф,Петров,1928`, /^line 2: found "1928", expected the end of the row/],
  [`${HEADER}a,b,1\n\n"a,b,1\na,b,1\n`, /^line 4: found an opening quotation mark/],
])("%j is refused with its line and reason", (csv, reason) => {
  expect(() => parseCatalogue(csv)).toThrow(reason);
});
