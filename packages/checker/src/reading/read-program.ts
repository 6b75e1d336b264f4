import type { Program } from "@lab/runtime";
import { decode, InputError } from "@lab/text";
import { readNotebook } from "./notebook.ts";
import { runtimeOfFile } from "./paths.ts";

/** Reads a file in any usual encoding. Its name tells its language, or failing that its text. */
export function readProgram(name: string, bytes: Uint8Array): Program {
  const named = runtimeOfFile(name);
  try {
    const text = decode(bytes);
    if (
      /\.ipynb$/i.test(name) ||
      (!named && /^\s*\{\s*"(cells|metadata|nbformat|worksheets)"/.test(text))
    ) {
      return readNotebook(text);
    }
    const hasBraces = /^(export )?(class|function) [^\n:]*?(\{|\(.*\{)/m.test(
      text.slice(0, 65_536),
    );
    return { runtime: named ?? (hasBraces ? "typescript" : "python"), source: text };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { runtime: named ?? "python", source: "", unreadable: error.phrase };
  }
}
