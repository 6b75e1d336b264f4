import type { Box, Picture, Row } from "./trace.ts";

/** The heights of a box's title and of each row, in pixels. */
export const HEAD = 28;
export const ROW = 22;

/** Of the widest monospace font in use, at 13 pixels. */
const LETTER = 7.9;
const PADDING = 22;
const [MIN_WIDTH, MAX_WIDTH] = [96, 300];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rectangle extends Size {
  readonly x: number;
  readonly y: number;
}

/** A longer text goes under its name, on lines of this many letters. */
const WRAP = 24;

const isWrapped = ({ name, text, target }: Row) =>
  !target && name.length + text.length > WRAP && text.length > 8;

/** How many lines a row takes. */
export const linesOf = (row: Row): number =>
  isWrapped(row) ? 1 + Math.ceil(row.text.length / WRAP) : 1;

/** How far down its box the row at `index` starts. */
export const topOf = ({ rows }: Box, index: number): number =>
  rows.slice(0, index).reduce((top, row) => top + ROW * linesOf(row), HEAD);

function lettersOf(row: Row): number {
  const { kind, name, text, target } = row;
  if (isWrapped(row)) return Math.max(name.length, WRAP);
  return name.length + text.length + (target?.length ?? -2) + (kind === "default" ? 8 : 5);
}

/** What a box needs for its text. An object's title also names its class's ancestors. */
export function sizeOf(id: string, box: Box, picture: Picture): Size {
  const [, ...ancestors] = picture.get(box.class ?? "")?.lineage ?? [];
  const suffix = {
    frame: "",
    class: `class (${box.bases.join(", ")})`,
    object: [` ${id} ×2 `, ...ancestors.map((each) => picture.get(each)?.title)].join(" → "),
  };
  const letters = Math.max(box.title.length + suffix[box.kind].length, ...box.rows.map(lettersOf));
  const hasNote = box.rows.length === 0 || box.more > 0;
  return {
    width: Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, Math.ceil(letters * LETTER + PADDING))),
    height: topOf(box, box.rows.length) + (hasNote ? ROW : 0) + 4,
  };
}
