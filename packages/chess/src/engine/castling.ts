import { indexOf } from "../square.ts";
import { Side } from "./codes.ts";

/** The four ways to castle, in the order of a FEN. Each has one bit of a position's rights. */
export const CASTLINGS = [
  { letter: "K", right: 1, side: Side.White, king: indexOf("e1"), rook: indexOf("h1") },
  { letter: "Q", right: 2, side: Side.White, king: indexOf("e1"), rook: indexOf("a1") },
  { letter: "k", right: 4, side: Side.Black, king: indexOf("e8"), rook: indexOf("h8") },
  { letter: "q", right: 8, side: Side.Black, king: indexOf("e8"), rook: indexOf("a8") },
] as const;

/** For each square, the rights that are lost by a move from it or onto it. */
export const RIGHTS_LOST = Uint8Array.from({ length: 64 }, (_, square) =>
  CASTLINGS.filter(({ king, rook }) => square === king || square === rook).reduce(
    (rights, { right }) => rights | right,
    0,
  ),
);

/** Files of the home rank as bits, with the a-file lowest. */
export enum Files {
  /** f and g: they must be empty, and the king crosses them. */
  Short = 0b0110_0000,
  ShortLanding = 0b0100_0000,
  /** b, c and d must be empty, but the king crosses only c and d. */
  LongEmpty = 0b0000_1110,
  Long = 0b0000_1100,
  LongLanding = 0b0000_0100,
}
