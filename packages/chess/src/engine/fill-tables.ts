// The generator knows how pieces move only from the answers that their classes give here.
import type { Piece } from "../pieces.ts";
import { indexOf, SQUARES, type Square, type Step, stepFrom } from "../square.ts";
import { Kind, PIECES, pieceOf, Side } from "./codes.ts";
import { SquareSet } from "./square-set.ts";
import {
  At,
  alongFalling,
  alongFile,
  alongRank,
  alongRising,
  pair,
  single,
  TABLE,
} from "./tables.ts";

const LINES = [
  { slider: Kind.Rook, step: [1, 0], along: alongRank, mask: undefined },
  { slider: Kind.Rook, step: [0, 1], along: alongFile, mask: undefined },
  { slider: Kind.Bishop, step: [1, 1], along: alongRising, mask: At.RisingBlockers },
  { slider: Kind.Bishop, step: [1, -1], along: alongFalling, mask: At.FallingBlockers },
] as const;

/** Bit `kind` is set for each kind that slides along ranks and files. */
export const STRAIGHT_KINDS = kindsThatSlide(([files, ranks]) => files * ranks === 0);

/** Bit `kind` is set for each kind that slides along diagonals. */
export const DIAGONAL_KINDS = kindsThatSlide(([files, ranks]) => files * ranks !== 0);

let isFilled = false;

/** Fills the tables the first time that it is called. */
export function fillTables(): void {
  if (isFilled) return;
  isFilled = true;
  for (const [index, from] of SQUARES.entries()) {
    for (const [code, piece] of PIECES.entries()) {
      if (piece) store(single(At.Attacks | (code << 7), index), piece.attacks(from));
    }
    for (const side of [Side.White, Side.Black]) {
      store(single(At.Advances | (side << 4), index), pieceOf(side | Kind.Pawn).advances(from));
    }
    for (const line of LINES) fillLine(from, line);
  }
}

function fillLine(from: Square, { slider, step, along, mask }: (typeof LINES)[number]): void {
  const index = indexOf(from);
  const rays = [ray(from, step), ray(from, [-step[0], -step[1]])];
  for (const squares of rays) {
    for (const [distance, to] of squares.entries()) {
      store(pair(At.Between, index, indexOf(to)), squares.slice(0, distance));
      store(pair(At.Ray, index, indexOf(to)), squares);
    }
  }
  const line = rays.flat();
  const inner = rays.flatMap((squares) => squares.slice(0, -1));
  if (mask) store(single(mask, index), inner);
  // The slider's own square is occupied or not as it suits the caller, so both cases are filled.
  for (let subset = 0; subset < 1 << inner.length; subset++) {
    const blockers = inner.filter((_, bit) => (subset >> bit) & 1);
    const isOccupied = (square: Square) => blockers.includes(square) || !line.includes(square);
    const reach = pieceOf(slider)
      .attacks(from, isOccupied)
      .filter((to) => line.includes(to));
    for (const { lo, hi } of [setOf(blockers), setOf([from, ...blockers])]) {
      store(along(index, lo, hi), reach);
    }
  }
}

function ray(from: Square, step: Step): Square[] {
  const next = stepFrom(from, step);
  return next ? [next, ...ray(next, step)] : [];
}

function setOf(squares: readonly Square[]): SquareSet {
  const set = new SquareSet();
  for (const square of squares) set.toggle(indexOf(square));
  return set;
}

function store(address: number, squares: readonly Square[]): void {
  const { lo, hi } = setOf(squares);
  TABLE[address] = lo;
  TABLE[address + 1] = hi;
}

function kindsThatSlide(isAlong: (step: Step) => boolean): number {
  const slides = (piece?: Piece) =>
    piece?.color === "white" && piece.slides && piece.steps.some(isAlong);
  return PIECES.reduce((kinds, piece, kind) => (slides(piece) ? kinds | (1 << kind) : kinds), 0);
}
