import type { Box, Picture } from "./trace.ts";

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

/** What a box needs for its text. An object's title also names its class's ancestors. */
export function sizeOf(id: string, box: Box, picture: Picture): Size {
  const [, ...ancestors] = picture.get(box.class ?? "")?.lineage ?? [];
  const suffix = {
    frame: "",
    class: `class (${box.bases.join(", ")})`,
    object: [` ${id} ×2`, ...ancestors.map((each) => picture.get(each)?.title)].join(" → "),
  };
  const letters = Math.max(
    box.title.length + suffix[box.kind].length,
    ...box.rows.map(
      ({ kind, name, text, target }) =>
        name.length + text.length + (target?.length ?? -2) + (kind === "default" ? 8 : 5),
    ),
  );
  return {
    width: Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, Math.ceil(letters * LETTER + PADDING))),
    height: HEAD + ROW * Math.max(1, box.rows.length + Math.sign(box.more)) + 4,
  };
}
