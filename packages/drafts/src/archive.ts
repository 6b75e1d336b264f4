import { InputError } from "@lab/text";
import { fromUint8Array } from "js-base64";
import * as z from "zod/mini";
import { type Content, type Draft, isSameContent, mapValues, type Version } from "./draft.ts";
import { contentList, draftAmong, FORMAT, oldDraft, parseJson } from "./formats.ts";

const heading = z.object({ app: z.literal("oop-lab"), format: z.int().check(z.gte(1)) });
const draftName = z.string().check(z.regex(/^[\p{L}\d_-]+\/(python|typescript)$/u));

/** The text of a file that holds all of these drafts. */
export function writeArchive(drafts: ReadonlyMap<string, Draft>): string {
  const contents: Content[] = [];
  const placeOf = (file: Content): number => {
    const at = contents.findIndex((other) => isSameContent(other, file));
    return at >= 0 ? at : contents.push(file) - 1;
  };
  const written = (version: Version) => ({
    ...version,
    files: version.files && mapValues(version.files, placeOf),
  });
  const archive = {
    app: "oop-lab",
    format: FORMAT,
    drafts: mapValues(Object.fromEntries(drafts), (draft) => ({
      ...written(draft),
      earlier: draft.earlier.map(written),
    })),
    contents: contents.map((file) =>
      typeof file === "string" ? file : { base64: fromUint8Array(file) },
    ),
  };
  return `${JSON.stringify(archive, null, 2)}\n`;
}

function parse<T>(schema: z.ZodMiniType<T>, json: unknown): T {
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const where = error.issues[0]?.path.join(".").slice(0, 80);
  throw new InputError({ ru: `файл повреждён: ${where}`, en: `the file is damaged at ${where}` });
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
  if (format > FORMAT) {
    throw new InputError({
      ru: "файл записан более новой версией OOP Lab; откройте его в ней",
      en: "a newer OOP Lab wrote this file; open it there",
    });
  }
  const draft =
    format < 3 ? oldDraft : draftAmong(parse(z.object({ contents: contentList }), json).contents);
  const { drafts } = parse(z.object({ drafts: z.record(draftName, draft) }), json);
  return new Map(Object.entries(drafts));
}
