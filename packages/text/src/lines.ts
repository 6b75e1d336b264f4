import { visible } from "./spelling.ts";

const TAB_WIDTH = 4;

/** A line that has something on it. */
export interface Line {
  /** Its number in the file, from 1. */
  readonly line: number;
  /** In columns, with a tab stop at every fourth. */
  readonly indent: number;
  /** Trimmed, with single plain spaces, composed letters and no control characters. */
  readonly text: string;
}

/** The lines of `text` that are not blank, one at a time. With `comments`, `#` starts one. */
export function* lines(text: string, { comments = false } = {}): Generator<Line> {
  let line = 0;
  for (const [raw] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    line += 1;
    const seen = raw.replace(/[\ufeff\u200b\u2060\u00ad]/g, "");
    const spaced = seen.replace(/\s{2,}|[^\S ]/g, " ").trim();
    const content = comments ? withoutComment(spaced) : spaced;
    if (content !== "") yield { line, indent: indentOf(seen), text: visible(content.normalize()) };
  }
}

/** `Магазин #1` is a name: after other text, a `#` with a digit next to it is no comment. */
function withoutComment(text: string): string {
  const start = text.search(/^#| #(?!\d)/);
  return start < 0 ? text : text.slice(0, start);
}

function indentOf(raw: string): number {
  let columns = 0;
  for (const space of raw.slice(0, raw.length - raw.trimStart().length)) {
    columns += space === "\t" ? TAB_WIDTH - (columns % TAB_WIDTH) : 1;
  }
  return columns;
}
