export type Color = "белые" | "чёрные";

/** The pieces by the names of their squares, such as "e2". */
export type Board = Map<string, Piece>;

export class Piece {
  constructor(readonly color: Color) {}

  /** The squares that this piece can go to from `start`. */
  targets(board: Board, start: string): string[] {
    throw new Error("Not implemented");
  }
}

export class King extends Piece {}

export class Queen extends Piece {}

export class Rook extends Piece {}

export class Bishop extends Piece {}

export class Knight extends Piece {}

export class Pawn extends Piece {}

/** Plays one random game. Returns the winner on the first line, and then a move on each line. */
export function solve(): string {
  throw new Error("Not implemented");
}
