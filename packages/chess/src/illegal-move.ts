import { type Phrase, quote, ValueError } from "@lab/text";
import type { Square } from "./square.ts";

/** Why a move cannot be played, and the squares to point at on a board. */
export interface Objection {
  readonly reason: Phrase;
  readonly squares: readonly Square[];
}

/** A move that the rules forbid, or that could mean more than one move. */
export class IllegalMoveError extends ValueError implements Objection {
  override readonly name: string = "IllegalMoveError";
  readonly reason: Phrase;
  readonly squares: readonly Square[];

  constructor(
    readonly move: string,
    { reason, squares }: Objection,
  ) {
    const { ru, en } = quote(move);
    super({ ru: `ход ${ru} невозможен: ${reason.ru}`, en: `${en} is illegal: ${reason.en}` });
    this.reason = reason;
    this.squares = squares;
  }
}
