import {
  capturedOf,
  fromOf,
  moverOf,
  PIECES,
  pieceOf,
  promotionOf,
  Side,
  Special,
  toOf,
} from "./engine/codes.ts";
import type { Position } from "./engine/position.ts";
import type { Piece } from "./pieces.ts";
import { type Square, squareAt } from "./square.ts";

/** A move that a board has offered. Castling is the king's move, two squares along its rank. */
export class Move {
  readonly #stamp: number | undefined;

  /** `code` is the generator's own form of the move, and `legalIn` the position that it came from. */
  constructor(
    readonly code: number,
    legalIn?: Position,
  ) {
    this.#stamp = legalIn?.stamp;
  }

  /** Whether the move was found in this very position, and so needs no second look. */
  static isFrom(move: Move, position: Position): boolean {
    return #stamp in move && move.#stamp === position.stamp;
  }

  get from(): Square {
    return squareAt(fromOf(this.code));
  }

  get to(): Square {
    return squareAt(toOf(this.code));
  }

  get piece(): Piece {
    return pieceOf(moverOf(this.code));
  }

  get captured(): Piece | undefined {
    return PIECES[(~moverOf(this.code) & Side.Black) | capturedOf(this.code)];
  }

  /** What the pawn becomes. */
  get promotion(): Piece | undefined {
    return PIECES[(moverOf(this.code) & Side.Black) | promotionOf(this.code)];
  }

  get isCastling(): boolean {
    return (this.code & Special.Castling) !== 0;
  }

  get isEnPassant(): boolean {
    return (this.code & Special.EnPassant) !== 0;
  }

  /** As chess engines write it: `e2e4`, `e7e8q`. */
  toString(): string {
    return this.from + this.to + (this.promotion?.letter.en.toLowerCase() ?? "");
  }
}
