import type { Phrase } from "@lab/text";
import type { RuntimeName } from "./protocol.ts";
import type { Cell } from "./reading/notebook.ts";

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

export function locate({ cells }: Program, line: number): Location {
  const cell = cells?.findLast(({ firstLine }) => firstLine <= line);
  return cell ? { line: line - cell.firstLine + 1, cell: cell.number } : { line };
}
