import type { Program, RuntimeName } from "@lab/checker";
import type { Content, Work } from "./draft.ts";

/** A stored file as a program has it. */
export function fromContent(content: Content): string | Uint8Array {
  if (typeof content === "string") return content;
  return Uint8Array.from(atob(content.base64), (byte) => byte.charCodeAt(0));
}

/** A program's file as it is stored. */
export function toContent(file: string | Uint8Array): Content {
  if (typeof file === "string") return file;
  return { base64: btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join("")) };
}

/** What to check or run for a draft, or for one of its versions. */
export function programOf({ source, entry, files }: Work, runtime: RuntimeName): Program {
  const others = Object.entries(files ?? {}).map(([path, file]) => [path, fromContent(file)]);
  return {
    runtime,
    source,
    ...(entry && { entry }),
    ...(others.length > 0 && { files: Object.fromEntries(others) }),
  };
}
