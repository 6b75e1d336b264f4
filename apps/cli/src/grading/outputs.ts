import { extname } from "node:path";
import { OutputFile } from "@lab/cli-kit/output-file.ts";
import { type Gradebook, toCsv, toGradescope, toHtml, toJson, toJUnit } from "@lab/gradebook";
import { InputError } from "@lab/text";

/** Writes a gradebook to a file that is already open, and gives the file's path. */
export type Save = (book: Gradebook, title: string) => Promise<string>;

/** A file to be written, and how. */
export interface Output {
  readonly path: string;
  readonly format: (book: Gradebook, title: string) => string;
}

const jsonText = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

const FORMATS: Readonly<Record<string, Output["format"]>> = {
  ".csv": toCsv,
  ".html": toHtml,
  ".htm": toHtml,
  ".json": (book) => jsonText(toJson(book)),
  ".xml": toJUnit,
};

/** The output for `--out`. */
export function outputByExtension(path: string): Output {
  const format = FORMATS[extname(path).toLowerCase()];
  if (format) return { path, format };
  const problem = {
    ru: "формат выбирается по расширению: .csv (для Excel), .html, .json или .xml (JUnit)",
    en: "the extension chooses the format: .csv (for Excel), .html, .json or .xml (JUnit)",
  };
  throw new InputError(problem, { file: path });
}

/** The output for `--gradescope`. */
export function gradescopeOutput(path: string): Output {
  return { path, format: (book) => jsonText(toGradescope(book)) };
}

/** Opens every output, so that one which cannot be written is refused before any grading. */
export async function openOutputs(outputs: readonly Output[]): Promise<Save[]> {
  const targets = new Set<string>();
  const saves: Save[] = [];
  for (const { path, format } of outputs) {
    const file = await OutputFile.open(path);
    if (targets.has(file.target)) {
      const problem = {
        ru: "--out и --gradescope не могут дважды писать в одно место",
        en: "--out and --gradescope cannot write to the same place twice",
      };
      throw new InputError(problem, { file: path });
    }
    targets.add(file.target);
    saves.push(async (book, title) => {
      await file.write(format(book, title));
      await file.commit();
      return path;
    });
  }
  return saves;
}
