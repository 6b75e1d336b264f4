// The number of legal moves, without listing them: nearly all of perft's time is spent here.
import { Side, Special } from "./codes.ts";
import { hasKing, moveBetween, promotes } from "./moves.ts";
import type { Position } from "./position.ts";
import { popcount, SquareSet, topBit } from "./square-set.ts";
import { At, alongFalling, alongFile, alongRank, alongRising, cell, single } from "./tables.ts";
import { countEnPassant, kingTargets, targetsOf } from "./targets.ts";
import { Without } from "./threats.ts";

/** Ranks as bits of the half that they are in. */
enum Rank {
  First = 0xff,
  Third = 0xff << 16,
  Sixth = 0xff << 8,
  Eighth = 0xff << 24,
}

const pinned = new SquareSet();
const targets = new SquareSet();

export function countMoves(position: Position): number {
  if (!hasKing(position)) return 0;
  const pawns =
    position.us.side === Side.White ? countWhitePawns(position) : countBlackPawns(position);
  return (
    pawns +
    countPieces(position) +
    kingTargets(position, targets).size +
    countEnPassant(position) +
    (position.pinned.isEmpty ? 0 : countPinned(position))
  );
}

/** Knights, bishops, rooks and queens that are not pinned. */
function countPieces({ us, them, answers, pinned }: Position): number {
  const takenLo = us.allLo | them.allLo;
  const takenHi = us.allHi | them.allHi;
  const lo = answers.lo & ~us.allLo;
  const hi = answers.hi & ~us.allHi;
  let count = 0;
  for (let base = 0; base < 64; base += 32) {
    const free = ~(base ? pinned.hi : pinned.lo);
    for (
      let rest = free & (base ? us.knightsHi : us.knightsLo);
      rest !== 0;
      rest ^= 1 << topBit(rest)
    ) {
      const leaps = single(At.Knight, base | topBit(rest));
      count += popcount(cell(leaps) & lo) + popcount(cell(leaps | 1) & hi);
    }
    for (
      let rest = free & (base ? us.diagonalHi : us.diagonalLo);
      rest !== 0;
      rest ^= 1 << topBit(rest)
    ) {
      const rising = alongRising(base | topBit(rest), takenLo, takenHi);
      const falling = alongFalling(base | topBit(rest), takenLo, takenHi);
      count +=
        popcount((cell(rising) | cell(falling)) & lo) +
        popcount((cell(rising | 1) | cell(falling | 1)) & hi);
    }
    for (
      let rest = free & (base ? us.straightHi : us.straightLo);
      rest !== 0;
      rest ^= 1 << topBit(rest)
    ) {
      const rank = alongRank(base | topBit(rest), takenLo, takenHi);
      const file = alongFile(base | topBit(rest), takenLo, takenHi);
      count +=
        popcount((cell(rank) | cell(file)) & lo) + popcount((cell(rank | 1) | cell(file | 1)) & hi);
    }
  }
  return count;
}

/** Moves all the pawns that are not pinned at once, by shifting their set. */
function countWhitePawns({ us, them, answers, pinned }: Position): number {
  const lo = us.pawnsLo & ~pinned.lo;
  const hi = us.pawnsHi & ~pinned.hi;
  const emptyLo = ~(us.allLo | them.allLo);
  const stepLo = (lo << 8) & emptyLo;
  const aheadLo = (stepLo | (((stepLo & Rank.Third) << 8) & emptyLo)) & answers.lo;
  const aheadHi = ((hi << 8) | (lo >>> 24)) & ~(us.allHi | them.allHi) & answers.hi;
  const preyLo = them.allLo & answers.lo;
  const preyHi = them.allHi & answers.hi;
  const westHi = ((hi << 7) | (lo >>> 25)) & Without.FileH & preyHi;
  const eastHi = ((hi << 9) | (lo >>> 23)) & Without.FileA & preyHi;
  const westLo = (lo << 7) & Without.FileH & preyLo;
  const eastLo = (lo << 9) & Without.FileA & preyLo;
  return (
    countLandings(aheadLo, westLo, eastLo, 0) + countLandings(aheadHi, westHi, eastHi, Rank.Eighth)
  );
}

function countBlackPawns({ us, them, answers, pinned }: Position): number {
  const lo = us.pawnsLo & ~pinned.lo;
  const hi = us.pawnsHi & ~pinned.hi;
  const emptyHi = ~(us.allHi | them.allHi);
  const stepHi = (hi >>> 8) & emptyHi;
  const aheadHi = (stepHi | (((stepHi & Rank.Sixth) >>> 8) & emptyHi)) & answers.hi;
  const aheadLo = ((lo >>> 8) | (hi << 24)) & ~(us.allLo | them.allLo) & answers.lo;
  const preyLo = them.allLo & answers.lo;
  const preyHi = them.allHi & answers.hi;
  const westLo = ((lo >>> 9) | (hi << 23)) & Without.FileH & preyLo;
  const eastLo = ((lo >>> 7) | (hi << 25)) & Without.FileA & preyLo;
  const westHi = (hi >>> 9) & Without.FileH & preyHi;
  const eastHi = (hi >>> 7) & Without.FileA & preyHi;
  return (
    countLandings(aheadHi, westHi, eastHi, 0) + countLandings(aheadLo, westLo, eastLo, Rank.First)
  );
}

/** Two pawns may capture on one square, and a landing on the last rank is four moves. */
function countLandings(ahead: number, west: number, east: number, lastRank: number): number {
  const once = ahead | west | east;
  const twice = west & east;
  const count = popcount(once) + (twice === 0 ? 0 : popcount(twice));
  if ((once & lastRank) === 0) return count;
  return count + 3 * (popcount(once & lastRank) + popcount(twice & lastRank));
}

/** Pinned pieces are rare, so they take the general way. En passant is counted elsewhere. */
function countPinned(position: Position): number {
  let count = 0;
  for (pinned.set(position.pinned.lo, position.pinned.hi); !pinned.isEmpty; ) {
    const from = pinned.pop();
    for (targetsOf(position, from, targets); !targets.isEmpty; ) {
      const move = moveBetween(position, from, targets.pop());
      if ((move & Special.EnPassant) === 0) count += promotes(move) ? 4 : 1;
    }
  }
  return count;
}
