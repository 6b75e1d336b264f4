import { EXTENSIONS } from "@lab/checker";
import { decode, InputError } from "@lab/text";
import { readArchive } from "../drafts/archive.ts";
import { fromContent } from "../drafts/program.ts";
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
    const others = Object.entries(files);
    if (others.length === 0) return [entryOf(`${id}.${ending}`, source)];
    return [[entry ?? `solution.${ending}`, source] as const, ...others].map(([path, content]) =>
      entryOf(`${id}-${ending}/${path}`, fromContent(content)),
    );
  });
}
