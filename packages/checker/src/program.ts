import { decode, InputError, type Phrase } from "@lab/text";
import { type Cell, readNotebook } from "./notebook.ts";
import type { RuntimeName } from "./protocol.ts";

/** A learner's solution. */
export interface Program {
  readonly runtime: RuntimeName;
  /** The text of the entry: the file that is run. */
  readonly source: string;
  /** The entry's path among `files`, with `/` between folders. `solution.py` or `.ts` by default. */
  readonly entry?: string;
  /** Its other files by path: modules as text, and anything else as text or bytes. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** Where each cell starts, if the source came from a notebook. */
  readonly cells?: readonly Cell[];
  /** Why the file could not be read. Such a program fails every check with this reason. */
  readonly unreadable?: Phrase;
  /** Why it cannot be run here, though it may be right. Such a program is `unchecked`. */
  readonly unsupported?: Phrase;
}

/** A place as the learner sees it: in a notebook, the line counts from the start of its cell. */
export interface Location {
  readonly line: number;
  readonly cell?: number;
}

/** The language that a file's name stands for, if it is a solution's name at all. */
export function runtimeOfFile(name: string): RuntimeName | undefined {
  if (/\.(pyw?|ipynb)$/i.test(name)) return "python";
  return /\.[cm]?[tj]s$/i.test(name) ? "typescript" : undefined;
}

/** Reads a file in any usual encoding. Its name tells its language, or failing that its text. */
export function readProgram(name: string, bytes: Uint8Array): Program {
  const named = runtimeOfFile(name);
  try {
    const text = decode(bytes);
    if (/\.ipynb$/i.test(name) || (!named && /^\s*\{\s*"(cells|metadata|nbformat)"/.test(text))) {
      return { runtime: "python", ...readNotebook(text) };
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

export function locate({ cells }: Program, line: number): Location {
  const cell = cells?.findLast(({ firstLine }) => firstLine <= line);
  return cell ? { line: line - cell.firstLine + 1, cell: cell.number } : { line };
}
