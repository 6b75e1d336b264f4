import { EXTENSIONS, MAIN_FILE_NOTE, noteOfMainFile } from "@lab/checker";
import { readArchive } from "@lab/drafts";
import { decode, InputError } from "@lab/text";
import type { Entry } from "./entry.ts";

const encoder = new TextEncoder();

function entryOf(path: string, content: string | Uint8Array): Entry {
  const bytes = typeof content === "string" ? encoder.encode(content) : content;
  return { path, size: bytes.length, read: () => bytes };
}

function textOf({ read }: Entry): string {
  try {
    return decode(read());
  } catch (error) {
    if (error instanceof InputError) return "";
    throw error;
  }
}

/**
 * The site's export of drafts as files named after their exercises, or nothing for other JSON.
 * An export that is damaged is an `InputError`.
 */
export function draftFiles(entry: Entry): Entry[] | undefined {
  const text = textOf(entry);
  if (!/"app"\s*:\s*"oop-lab"/.test(text)) return undefined;
  return [...readArchive(text)].flatMap(([name, { source, entry, files = {} }]) => {
    const [id, runtime] = name.split("/");
    const ending = runtime === "python" ? EXTENSIONS.python : EXTENSIONS.typescript;
    if (Object.keys(files).length === 0) return [entryOf(`${id}.${ending}`, source)];
    const main = entry ?? `solution.${ending}`;
    const all = { ...files, [main]: source, [MAIN_FILE_NOTE]: noteOfMainFile(main) };
    return Object.entries(all).map(([path, file]) => entryOf(`${id}-${ending}/${path}`, file));
  });
}
