import { replaceEach } from "./replace.ts";
import { singleSpaced, visible } from "./spelling.ts";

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

/** Anything but ASCII, Russian letters and single spaces: most lines have none of it. */
const UNTIDY = /[^ -~А-яЁё]| {2}/;
const ZERO_WIDTH_CHARACTERS = "\ufeff\u200b\u2060\u00ad";
const ZERO_WIDTH = new RegExp(`[${ZERO_WIDTH_CHARACTERS}]+`, "g");

/** The lines of `text` that are not blank, one at a time. With `comments`, `#` starts one. */
export function* lines(text: string, { comments = false } = {}): Generator<Line> {
  const lineEnd = /[\r\n]/g;
  for (let start = 0, line = 1; start < text.length; line++) {
    lineEnd.lastIndex = start;
    const end = lineEnd.test(text) ? lineEnd.lastIndex - 1 : text.length;
    const raw = text.slice(start, end);
    start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    const trimmed = raw.trim();
    const tidied = UNTIDY.test(trimmed) ? visible(tidy(trimmed)) : trimmed;
    const content = comments ? withoutComment(tidied) : tidied;
    if (content !== "") yield { line, indent: indentOf(raw), text: content };
  }
}

/** Trimmed, with single plain spaces, composed letters and no zero-width characters. */
export function tidy(text: string): string {
  return singleSpaced(replaceEach(text, ZERO_WIDTH, () => "")).normalize();
}

/** The text of a list's item, without its `-`, `•`, `*`, `1.` or `1)`. */
export function withoutBullet(text: string): string {
  return text.replace(/^(?:[•·●○◦▪■‣*+\p{Pd}\u2212]|\d{1,9}[.)])(?: |(?=\p{L}))/u, "");
}

/** `Магазин #1` is a name: after other text, a `#` with a digit next to it is no comment. */
function withoutComment(text: string): string {
  const start = text.search(/^#| #(?!\d)/);
  return start < 0 ? text : text.slice(0, start);
}

function indentOf(raw: string): number {
  let columns = 0;
  for (let at = 0; at < raw.length; at++) {
    const character = raw.charAt(at);
    if (character === " ") columns += 1;
    else if (character === "\t") columns += TAB_WIDTH - (columns % TAB_WIDTH);
    else if (/[^\S\ufeff]/.test(character)) columns += 1;
    else if (!ZERO_WIDTH_CHARACTERS.includes(character)) break;
  }
  return columns;
}
