import { type Phrase, requireChoice } from "@lab/text";
import { type Square, type Step, stepFrom } from "./square.ts";

/** A side of the game. */
export type Color = "white" | "black";

/** Tells a piece which squares are taken. */
export type IsOccupied = (square: Square) => boolean;

/** A step turned to face each of the four ways. */
function turns(files: number, ranks: number): Step[] {
  return [
    [files, ranks],
    [-ranks, files],
    [-files, -ranks],
    [ranks, -files],
  ];
}

const STRAIGHT = turns(1, 0);
const DIAGONAL = turns(1, 1);

/** A chess piece. A subclass says which way it steps, and whether it slides on. */
export abstract class Piece {
  readonly color: Color;
  abstract readonly name: Phrase;
  /** Its letter in Russian and in English notation. */
  abstract readonly letter: Phrase;
  abstract readonly steps: readonly Step[];
  /** Whether it repeats a step until something is in the way. */
  readonly slides: boolean = false;
  protected abstract readonly figurines: Readonly<Record<Color, string>>;

  constructor(color: Color) {
    this.color = requireChoice("color", color, ["white", "black"]);
  }

  /** `♘` or `♞`. */
  get figurine(): string {
    return this.figurines[this.color];
  }

  /** The squares on which it could capture, up to the first piece in each direction. */
  attacks(from: Square, isOccupied: IsOccupied = () => false): Square[] {
    const squares: Square[] = [];
    for (const step of this.steps) {
      for (let to = stepFrom(from, step); to; to = stepFrom(to, step)) {
        squares.push(to);
        if (!this.slides || isOccupied(to)) break;
      }
    }
    return squares;
  }

  /** The empty squares that it can go to. */
  advances(from: Square, isOccupied: IsOccupied = () => false): Square[] {
    return this.attacks(from, isOccupied).filter((square) => !isOccupied(square));
  }

  /** Its letter in a FEN: a capital for White. */
  toString(): string {
    return this.color === "white" ? this.letter.en : this.letter.en.toLowerCase();
  }
}

/** Goes one square in any direction. */
export class King extends Piece {
  readonly name = { ru: "король", en: "king" };
  readonly letter = { ru: "Кр", en: "K" };
  readonly steps = [...STRAIGHT, ...DIAGONAL];
  protected readonly figurines = { white: "♔", black: "♚" };
}

/** Slides in any direction. */
export class Queen extends Piece {
  readonly name = { ru: "ферзь", en: "queen" };
  readonly letter = { ru: "Ф", en: "Q" };
  readonly steps = [...STRAIGHT, ...DIAGONAL];
  override readonly slides = true;
  protected readonly figurines = { white: "♕", black: "♛" };
}

/** Slides along ranks and files. */
export class Rook extends Piece {
  readonly name = { ru: "ладья", en: "rook" };
  readonly letter = { ru: "Л", en: "R" };
  readonly steps = STRAIGHT;
  override readonly slides = true;
  protected readonly figurines = { white: "♖", black: "♜" };
}

/** Slides along diagonals. */
export class Bishop extends Piece {
  readonly name = { ru: "слон", en: "bishop" };
  readonly letter = { ru: "С", en: "B" };
  readonly steps = DIAGONAL;
  override readonly slides = true;
  protected readonly figurines = { white: "♗", black: "♝" };
}

/** Leaps two squares one way and one square across. */
export class Knight extends Piece {
  readonly name = { ru: "конь", en: "knight" };
  readonly letter = { ru: "К", en: "N" };
  readonly steps = [...turns(2, 1), ...turns(1, 2)];
  protected readonly figurines = { white: "♘", black: "♞" };
}

/** The only piece that captures one way, aslant, and advances another. */
export class Pawn extends Piece {
  readonly name = { ru: "пешка", en: "pawn" };
  readonly letter = { ru: "П", en: "P" };
  readonly #forward = this.color === "white" ? 1 : -1;
  readonly steps: readonly Step[] = [
    [-1, this.#forward],
    [1, this.#forward],
  ];
  protected readonly figurines = { white: "♙", black: "♟" };

  /** One square ahead, or two from the rank where it starts. */
  override advances(from: Square, isOccupied: IsOccupied = () => false): Square[] {
    const one = stepFrom(from, [0, this.#forward]);
    if (!one || isOccupied(one)) return [];
    const two = stepFrom(one, [0, this.#forward]);
    const isAtHome = from.endsWith(this.color === "white" ? "2" : "7");
    return isAtHome && two && !isOccupied(two) ? [one, two] : [one];
  }
}
