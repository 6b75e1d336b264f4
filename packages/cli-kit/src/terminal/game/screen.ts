import type { WriteStream } from "node:tty";
import { type Cell, COLUMNS, INK, type Picture, ROWS } from "./picture.ts";

const CSI = "\x1b[";
/** The spare screen, with no cursor and no wrapping of lines. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
/** Wiped first, because after a resize tmux spills the spare screen's lines into the usual one. */
const LEAVE = `${CSI}0m${CSI}2J${CSI}H${CSI}?7h${CSI}?25h${CSI}?1049l`;

/** Shows pictures in the middle of a terminal. Only what changed is written, so nothing flickers. */
export class Screen {
  readonly #output: WriteStream;
  readonly #hasColor: boolean;
  #shown: string[] = [];

  constructor(output: WriteStream, hasColor: boolean) {
    this.#output = output;
    this.#hasColor = hasColor;
  }

  get fits(): boolean {
    return this.#output.columns >= COLUMNS && this.#output.rows >= ROWS;
  }

  open(): void {
    this.#output.write(ENTER);
    this.clear();
  }

  close(): void {
    this.#output.write(LEAVE);
  }

  /** Wipes the screen, leaving only this notice. */
  clear(notice = ""): void {
    this.#shown = [];
    const blank = this.#style({ glyph: " ", ink: INK.white, paper: INK.black });
    this.#output.write(`${blank}${CSI}2J${CSI}H${notice}`);
  }

  show(picture: Picture): void {
    const left = (this.#output.columns - COLUMNS) >> 1;
    const top = (this.#output.rows - ROWS) >> 1;
    let changes = "";
    let lastStyle = "";
    for (let row = 0; row < ROWS; row++) {
      let cursor = -1;
      for (let column = 0; column < COLUMNS; column++) {
        const cell = picture.cell(column, row);
        const [style, glyph] = [this.#style(cell), this.#glyph(cell)];
        if (this.#shown[row * COLUMNS + column] === style + glyph) continue;
        this.#shown[row * COLUMNS + column] = style + glyph;
        if (cursor !== column) changes += `${CSI}${top + row + 1};${left + column + 1}H`;
        changes += style === lastStyle ? glyph : style + glyph;
        [cursor, lastStyle] = [column + 1, style];
      }
    }
    if (changes) this.#output.write(changes);
  }

  #style({ ink, paper }: Cell): string {
    return this.#hasColor ? `${CSI}38;5;${ink};48;5;${paper}m` : "";
  }

  #glyph({ glyph, paper }: Cell): string {
    return this.#hasColor || paper === INK.black ? glyph : "█";
  }
}
