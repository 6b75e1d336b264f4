export const COLUMNS = 80;
export const ROWS = 24;

/** The colours in use, as numbers in the terminal's palette of 256. */
export const INK = {
  black: 16,
  blue: 27,
  green: 41,
  cyan: 51,
  slate: 67,
  ice: 117,
  brown: 130,
  olive: 136,
  violet: 171,
  red: 196,
  orange: 214,
  pink: 213,
  peach: 223,
  yellow: 226,
  white: 231,
  shadow: 239,
  grey: 247,
} as const;

export type Ink = (typeof INK)[keyof typeof INK];

/** One character of the screen. */
export interface Cell {
  readonly glyph: string;
  readonly ink: Ink;
  readonly paper: Ink;
}

/** A run of text in one colour. Each character is one column wide. */
export type Span = readonly [text: string, ink: Ink];

/** The row of the scoreboard lies above the pixels. */
const PIXELS_TOP = 2;

/** A frame: text over a field of 80 × 44 square pixels, two to a character. */
export class Picture {
  readonly #pixels = new Array<Ink>(COLUMNS * ROWS * 2).fill(INK.black);
  readonly #text = new Map<number, Cell>();

  dot(x: number, y: number, ink: Ink): void {
    if (x < 0 || x >= COLUMNS || y < 0 || y >= (ROWS - 2) * 2) return;
    this.#pixels[(y + PIXELS_TOP) * COLUMNS + x] = ink;
  }

  /** Fills a rectangle, both corners included. */
  fill(left: number, top: number, right: number, bottom: number, ink: Ink): void {
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) this.dot(x, y, ink);
    }
  }

  /** Draws the edge of a rectangle. */
  frame(left: number, top: number, right: number, bottom: number, ink: Ink): void {
    this.fill(left, top, right, bottom, ink);
    this.fill(left + 1, top + 1, right - 1, bottom - 1, INK.black);
  }

  /** Draws a sprite around a pixel. A sign that has no ink is left clear. */
  sprite(x: number, y: number, rows: readonly string[], inks: Readonly<Record<string, Ink>>): void {
    rows.forEach((row, dy) => {
      [...row].forEach((sign, dx) => {
        const ink = inks[sign];
        if (ink) this.dot(x + dx - (row.length >> 1), y + dy - (rows.length >> 1), ink);
      });
    });
  }

  /** Writes a line of text at the left, in the middle or at the right of a row. */
  write(row: number, align: "left" | "centre" | "right", ...spans: readonly Span[]): void {
    const cells = spans.flatMap(([text, ink]) =>
      [...text].map((glyph) => ({ glyph, ink, paper: INK.black })),
    );
    const spare = COLUMNS - cells.length;
    const start = row * COLUMNS + { left: 1, centre: spare >> 1, right: spare - 1 }[align];
    for (const [offset, cell] of cells.entries()) this.#text.set(start + offset, cell);
  }

  /** A black pixel is never drawn with ink, so that shapes survive where there is no colour. */
  cell(column: number, row: number): Cell {
    const text = this.#text.get(row * COLUMNS + column);
    if (text) return text;
    const { black } = INK;
    const upper = this.#pixels[row * 2 * COLUMNS + column] ?? black;
    const lower = this.#pixels[(row * 2 + 1) * COLUMNS + column] ?? black;
    if (upper !== black) return { glyph: "▀", ink: upper, paper: lower };
    return { glyph: lower === black ? " " : "▄", ink: lower, paper: black };
  }
}
