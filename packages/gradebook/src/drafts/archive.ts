import { InputError } from "@lab/text";
import * as z from "zod/mini";
import { type Draft, FORMAT, parseJson, SCHEMAS } from "./draft.ts";

const heading = z.object({ app: z.literal("oop-lab"), format: z.int().check(z.gte(1)) });
const draftName = z.string().check(z.regex(/^[\p{L}\d_-]+\/(python|typescript)$/u));

/** The text of a file that holds all of these drafts. */
export function writeArchive(drafts: ReadonlyMap<string, Draft>): string {
  return `${JSON.stringify({ app: "oop-lab", format: FORMAT, drafts: Object.fromEntries(drafts) }, null, 2)}\n`;
}

/** The drafts of an exported file, by names such as `mobs/python`: all of them, or an `InputError`. */
export function readArchive(text: string): Map<string, Draft> {
  const json = parseJson(text);
  const format = heading.safeParse(json).data?.format;
  if (format === undefined) {
    throw new InputError({
      ru: "это не файл черновиков OOP Lab, или он оборван",
      en: "this is not a file of OOP Lab drafts, or it is cut short",
    });
  }
  const draft = SCHEMAS.get(format);
  if (!draft) {
    throw new InputError({
      ru: "файл записан более новой версией OOP Lab; откройте его в ней",
      en: "a newer OOP Lab wrote this file; open it there",
    });
  }
  const { data, error } = z.object({ drafts: z.record(draftName, draft) }).safeParse(json);
  if (data) return new Map(Object.entries(data.drafts));
  const where = error.issues[0]?.path.join(".").slice(0, 80);
  throw new InputError({ ru: `файл повреждён: ${where}`, en: `the file is damaged at ${where}` });
}
