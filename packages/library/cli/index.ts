import { parse } from "node:path";
import type { Context } from "@lab/cli-kit/context.ts";
import { nameOf, readInput } from "@lab/cli-kit/files.ts";
import { fileHelp, sampleText } from "@lab/cli-kit/samples.ts";
import { colors } from "@lab/cli-kit/terminal/colors.ts";
import { drawMore } from "@lab/cli-kit/terminal/more.ts";
import { paragraphs } from "@lab/cli-kit/terminal/paragraphs.ts";
import { table } from "@lab/cli-kit/terminal/table.ts";
import { describeComparison, Library, parseCatalogue } from "@lab/library";
import { files } from "@lab/library/lesson";
import { visible } from "@lab/text";
import type { Command } from "commander";

const EXAMPLE = [
  { name: "city.csv", title: { ru: "Городская библиотека", en: "City library" } },
  { name: "school.csv", title: { ru: "Школьная библиотека", en: "School library" } },
];
const MAX_ROWS = 20;
const MAX_CELL = 48;

function exampleLibraries(context: Context): Library[] {
  return EXAMPLE.map(
    ({ name, title }) =>
      new Library(context.say(title), parseCatalogue(sampleText({ files, name }))),
  );
}

async function readLibraries(paths: readonly string[]): Promise<Library[]> {
  const libraries: Library[] = [];
  for (const path of paths) {
    const name = parse(nameOf(path)).name.trim() || path;
    libraries.push(new Library(name, await readInput(path, parseCatalogue)));
  }
  return libraries;
}

function drawLibrary(library: Library, context: Context): string[] {
  const cell = (text: string) =>
    visible(text.length > MAX_CELL ? `${text.slice(0, MAX_CELL - 1)}…` : text);
  const holdings = [...library.holdings().values()];
  const rows = holdings
    .slice(0, MAX_ROWS)
    .map(({ book, copies }) => [
      `  ${copies} ×`,
      cell(book.name),
      cell(book.author),
      String(book.year),
    ]);
  return [
    colors.bold(visible(library.toString(context.language))),
    ...table(rows, "rllr"),
    ...drawMore(holdings.length - rows.length, context, "  "),
  ];
}

export default function library(command: Command, context: Context): void {
  context.examples(command, "lab run library city.csv school.csv");
  command
    .argument(
      "[file...]",
      fileHelp(
        context,
        "CSV со столбцами «название», «автор», «год»; первый файл сравнивается с остальными",
        "CSV of name, author and year; the first file is compared with the others",
      ),
    )
    .action(async (paths: string[]) => {
      const libraries = paths.length > 0 ? await readLibraries(paths) : exampleLibraries(context);
      const [first, ...others] = libraries;
      const pairs = first ? others.map((other) => [first, other] as const) : [];
      const equal = pairs.length > 0 ? pairs.every(([a, b]) => a.equals(b)) : null;
      context.answer(
        { libraries: libraries.map(({ name, count }) => ({ name, count })), equal },
        () =>
          paragraphs([
            ...libraries.map((each) => drawLibrary(each, context)),
            ...pairs.map(([a, b]) => [visible(context.say(describeComparison(a, b)))]),
          ]),
      );
    });
}
