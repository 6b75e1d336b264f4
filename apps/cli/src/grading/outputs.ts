import { mkdtemp, open, realpath, rmdir } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { type Gradebook, toCsv, toGradescope, toHtml, toJson, toJUnit } from "@lab/gradebook";
import { InputError } from "@lab/text";
import writeFileAtomic from "write-file-atomic";
import { fileError } from "../files.ts";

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

export function outputByExtension(path: string): Output {
  const format = FORMATS[extname(path).toLowerCase()];
  if (format) return { path, format };
  const problem = {
    ru: "формат выбирается по расширению: .csv (для Excel), .html, .json или .xml (JUnit)",
    en: "the extension chooses the format: .csv (for Excel), .html, .json or .xml (JUnit)",
  };
  throw new InputError(problem, { file: path });
}

export function gradescopeOutput(path: string): Output {
  return { path, format: (book) => jsonText(toGradescope(book)) };
}

/** Tries what writing will need, and changes nothing: permissions alone do not tell. */
export async function requireWritable({ path }: Output): Promise<void> {
  try {
    const target = await realpath(path).catch((error) => {
      if (error.code !== "ENOENT" || /(^|[\\/])$/.test(path)) throw error;
    });
    if (target) await (await open(target, "r+")).close();
    await rmdir(await mkdtemp(join(dirname(target ?? path), ".lab-")));
  } catch (error) {
    throw fileError(path, error);
  }
}

export async function write({ path, format }: Output, book: Gradebook, title: string) {
  await writeFileAtomic(path, format(book, title)).catch((error) => {
    throw fileError(path, error);
  });
}
