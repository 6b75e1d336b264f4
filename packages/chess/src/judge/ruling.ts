// The ruling on one game, under whichever rule set its moves follow.
import type { Rules } from "../board.ts";
import type { Ending } from "../ending.ts";
import { capturedOf, colorOf, Kind, Special } from "../engine/codes.ts";
import { hasKing, legalMoves } from "../engine/moves.ts";
import type { Position } from "../engine/position.ts";
import {
  illegalMove,
  layoutFault,
  type Refusal,
  TOO_VAGUE,
  unfinished,
  unreadable,
  wrongHeading,
} from "./refusals.ts";
import { type History, retrace, type Trace } from "./retrace.ts";
import type { ScoreSheet } from "./score-sheet.ts";

/** A legal game is played out, or else cut short by a draw rule of the program's own. */
export type Ruling =
  | Refusal
  | {
      readonly status: "played-out" | "cut-short";
      readonly rules: Rules;
      readonly history: History;
    };

/** `limit` is the number of lines of moves at which the program may have stopped its games. */
export function ruleOn(sheet: ScoreSheet, limit: number, allowed: readonly Rules[]): Ruling {
  const transcripts = sheet.transcripts();
  if (transcripts.length === 0) return unreadable(sheet);
  const isAtLimit = sheet.moveLines.length >= limit;
  const attempts: { trace: Trace; refusal: Refusal }[] = [];
  let cutShort: Ruling | undefined;
  for (const rules of allowed) {
    for (const trace of retrace(transcripts, rules)) {
      const rulings = rulingsOn(trace, sheet, isAtLimit);
      for (const ruling of rulings) {
        if ("message" in ruling) attempts.push({ trace, refusal: ruling });
        else if (ruling.status === "played-out") return layoutFault(trace) ?? ruling;
        else cutShort ??= ruling;
      }
    }
  }
  const ended = attempts.find(({ trace }) => trace.stop === "end" && endingOf(trace.positions[0]));
  if (ended && !(cutShort && isAtLimit)) return ended.refusal;
  if (cutShort) return cutShort;
  const vague = attempts.find(({ trace }) => trace.stop === "vague");
  if (vague) return vague.refusal;
  const furthest = (among: typeof attempts) =>
    among.reduce((best, next) => (next.trace.played > best.trace.played ? next : best));
  const { trace, refusal } = furthest(attempts);
  // No king was captured, nor is one about to be: so the game was meant to end in mate.
  const isMeantAsFull = trace.stop === "end" && !canCaptureKing(trace.positions[0]);
  const full = attempts.filter((each) => each.trace.positions[0].heedsCheck);
  return isMeantAsFull ? furthest(full).refusal : refusal;
}

function rulingsOn(trace: Trace, sheet: ScoreSheet, isAtLimit: boolean): Ruling[] {
  if (trace.stop === "vague") return [TOO_VAGUE];
  if (trace.stop === "illegal") return [illegalMove(trace)];
  return trace.positions.map((position, at): Ruling => {
    const ending = endingOf(position);
    const fault = ending
      ? wrongHeading(sheet, ending, position)
      : sheet.winner && !isAtLimit && unfinished(trace, position);
    const rules = position.heedsCheck ? "full" : "simple";
    return (
      fault || { status: ending ? "played-out" : "cut-short", rules, history: trace.histories[at] }
    );
  });
}

function canCaptureKing(position: Position): boolean {
  return legalMoves(position).some((move) => capturedOf(move) === Kind.King);
}

/** The statement does not ask for en passant, so a side that has only that move has none. */
function endingOf(position: Position): Ending | undefined {
  const winner = colorOf(position.them.side);
  if (!hasKing(position)) return { winner, reason: "king-captured" };
  if (legalMoves(position).some((move) => !(move & Special.EnPassant))) return undefined;
  if (position.checks > 0) return { winner, reason: "checkmate" };
  return { winner: null, reason: position.heedsCheck ? "stalemate" : "no-moves" };
}
