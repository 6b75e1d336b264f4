import { InputError } from "@lab/text";
import * as z from "zod/mini";
import { type Draft, draftSchema, FORMAT } from "./draft.ts";

const heading = z.object({ app: z.literal("oop-lab"), format: z.number() });
const contents = z.object({
  drafts: z.record(z.string().check(z.regex(/^[\w-]+\/(python|typescript)$/)), draftSchema),
});

/** The text of a file that holds all of these drafts. */
export function writeArchive(drafts: ReadonlyMap<string, Draft>): string {
  return `${JSON.stringify({ app: "oop-lab", format: FORMAT, drafts: Object.fromEntries(drafts) }, null, 2)}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The drafts of an exported file: all of them, or an `InputError`. */
export function readArchive(text: string): Map<string, Draft> {
  const json = parseJson(text);
  const format = heading.safeParse(json).data?.format;
  if (format === undefined) {
    throw new InputError({
      ru: "это не файл черновиков OOP Lab, или он оборван",
      en: "this is not a file of OOP Lab drafts, or it is cut short",
    });
  }
  if (format > FORMAT) {
    throw new InputError({
      ru: "файл записан более новой версией OOP Lab; откройте его в ней",
      en: "a newer OOP Lab wrote this file; open it there",
    });
  }
  const { data, error } = contents.safeParse(json);
  if (data) return new Map(Object.entries(data.drafts));
  const where = error.issues[0]?.path.join(".").slice(0, 80);
  throw new InputError({ ru: `файл повреждён: ${where}`, en: `the file is damaged at ${where}` });
}
