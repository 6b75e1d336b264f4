// Pieces and moves as small integers. The constants are enums because a bundler inlines those.
import { Bishop, type Color, King, Knight, Pawn, type Piece, Queen, Rook } from "../pieces.ts";

export enum Kind {
  None,
  Pawn,
  Knight,
  Bishop,
  Rook,
  Queen,
  King,
}

/** A piece's code is its side plus its kind. */
export enum Side {
  White = 0,
  Black = 8,
}

/** Marks on a move's code. */
export enum Special {
  Castling = 1 << 22,
  EnPassant = 1 << 23,
}

/** Stands for a captured king's square, and for no en passant square. */
export enum Nowhere {
  Square = 64,
}

const CLASSES = [Pawn, Knight, Bishop, Rook, Queen, King];
const setOf = (color: Color) => CLASSES.map((Class) => new Class(color));

/** The twelve pieces, each at its code. */
export const PIECES: readonly (Piece | undefined)[] = [
  undefined,
  ...setOf("white"),
  undefined,
  undefined,
  ...setOf("black"),
];

export function pieceOf(code: number): Piece {
  const piece = PIECES[code];
  if (!piece) throw new RangeError(`no piece has the code ${code}`);
  return piece;
}

export function colorOf(side: Side): Color {
  return side === Side.White ? "white" : "black";
}

/** From the lowest bit up: two squares, the piece, the kind captured, the kind promoted to. */
export function moveCode(from: number, to: number, piece: number, captured: Kind): number {
  return from | (to << 6) | (piece << 12) | (captured << 16);
}

export function promoted(move: number, kind: Kind): number {
  return move | (kind << 19);
}

export function fromOf(move: number): number {
  return move & 63;
}

export function toOf(move: number): number {
  return (move >> 6) & 63;
}

export function moverOf(move: number): number {
  return (move >> 12) & 15;
}

export function kindOf(move: number): Kind {
  return (move >> 12) & 7;
}

export function capturedOf(move: number): Kind {
  return (move >> 16) & 7;
}

export function promotionOf(move: number): Kind {
  return (move >> 19) & 7;
}

/** A pawn's move or a capture: no earlier position can come back after it. */
export function isIrreversible(move: number): boolean {
  return kindOf(move) === Kind.Pawn || capturedOf(move) !== Kind.None;
}
