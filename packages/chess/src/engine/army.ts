import { Kind, Nowhere, Side } from "./codes.ts";
import { DIAGONAL_KINDS, STRAIGHT_KINDS } from "./fill-tables.ts";

/** Where one side's pieces stand, by how they move: a queen is both straight and diagonal. */
export class Army {
  readonly side: Side = Side.White;
  king: number = Nowhere.Square;
  allLo = 0;
  allHi = 0;
  pawnsLo = 0;
  pawnsHi = 0;
  knightsLo = 0;
  knightsHi = 0;
  diagonalLo = 0;
  diagonalHi = 0;
  straightLo = 0;
  straightHi = 0;

  constructor(side: Side) {
    this.side = side;
  }

  /** Puts a piece on each of these squares that has none, and lifts it from each that has. */
  toggle(kind: Kind, lo: number, hi: number): void {
    this.allLo ^= lo;
    this.allHi ^= hi;
    if (kind === Kind.Pawn) {
      this.pawnsLo ^= lo;
      this.pawnsHi ^= hi;
    } else if (kind === Kind.Knight) {
      this.knightsLo ^= lo;
      this.knightsHi ^= hi;
    } else {
      // All ones for a kind that slides that way, and otherwise zero.
      const diagonal = (DIAGONAL_KINDS << (31 - kind)) >> 31;
      const straight = (STRAIGHT_KINDS << (31 - kind)) >> 31;
      this.diagonalLo ^= lo & diagonal;
      this.diagonalHi ^= hi & diagonal;
      this.straightLo ^= lo & straight;
      this.straightHi ^= hi & straight;
    }
  }
}
