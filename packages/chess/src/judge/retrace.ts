// Plays through a learner's moves, which may leave things unsaid: which of two knights moved, or
// what a pawn became, if anything. Every position that the moves could mean is kept.
import { Board, type Rules } from "../board.ts";
import { Kind, promoted, promotionOf } from "../engine/codes.ts";
import { findThreats } from "../engine/halves/threats.ts";
import type { Position } from "../engine/position.ts";
import { findMoves } from "../notation/find-move.ts";
import type { Habit, WrittenMove } from "../notation/written-move.ts";
import type { Transcript } from "./score-sheet.ts";

/** What a pawn may turn into, where the move does not say. `None` leaves it a pawn for good. */
type Promotions = readonly Kind[];

const PROMOTIONS: readonly Promotions[] = [
  [Kind.Queen],
  [Kind.None],
  [Kind.Queen, Kind.Rook, Kind.Bishop, Kind.Knight],
];

const MAX_POSITIONS = 2000;

/** How far a game could be followed. */
export interface Trace extends Transcript {
  /** How many of the entries were played. */
  readonly played: number;
  /** What may stand on the board after them, likeliest first. */
  readonly positions: readonly [Position, ...Position[]];
  /** Whether it stopped at the end, at an illegal move, or among too many possible positions. */
  readonly stop: "end" | "illegal" | "vague";
}

/** A trace for each way to understand the game, made only when it is asked for. */
export function* retrace(transcripts: readonly Transcript[], rules: Rules): Generator<Trace> {
  for (const promotions of PROMOTIONS) {
    for (const transcript of transcripts) yield follow(transcript, rules, promotions);
  }
}

function follow(transcript: Transcript, rules: Rules, promotions: Promotions): Trace {
  const { entries, habits } = transcript;
  let positions: Trace["positions"] = [new Board({ rules }).position];
  for (const [played, { move }] of entries.entries()) {
    const next = positions.flatMap((position) =>
      meanings(position, move, habits, promotions).map((code) => after(position, code)),
    );
    const [first, ...others] = next.length > 1 ? distinct(next) : next;
    if (!first) return { ...transcript, played, positions, stop: "illegal" };
    if (others.length >= MAX_POSITIONS) return { ...transcript, played, positions, stop: "vague" };
    positions = [first, ...others];
  }
  return { ...transcript, played: entries.length, positions, stop: "end" };
}

function meanings(position: Position, move: WrittenMove, habits: Habit, promotions: Promotions) {
  const readings = move.readings.map((each) => ({
    ...each,
    promotion: each.promotion ?? Kind.Queen,
  }));
  const found = findMoves(position, move, habits);
  if (found.length > 0) return found;
  return findMoves(position, { ...move, readings }, habits).flatMap((code) => {
    const unpromoted = code ^ promoted(0, promotionOf(code));
    return promotions.map((kind) => promoted(unpromoted, kind));
  });
}

function after(position: Position, code: number): Position {
  const next = position.copy(position.heedsCheck);
  next.make(code);
  findThreats(next);
  return next;
}

function distinct(positions: readonly Position[]): Position[] {
  return [...new Map(positions.map((each) => [`${each.squares} ${each.rights}`, each])).values()];
}
