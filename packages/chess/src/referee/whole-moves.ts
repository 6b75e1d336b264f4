import type { Position } from "../engine/position.ts";
import { origins } from "../notation/find-move.ts";
import type { GameRecord } from "../notation/records.ts";
import { hasOrigin, parseMove, type WrittenMove } from "../notation/written-move.ts";

/**
 * A game's moves with their lines; play each on `position` before taking the next. `e2 e4` is one
 * move and `e4 e5` two, which only the board can tell: no piece goes where its own side stands.
 * The first move without a starting square settles which way the game is written.
 */
export function* wholeMoves(
  { moves, lines }: GameRecord,
  position: Position,
): Generator<[WrittenMove, number]> {
  let isSpaced: boolean | undefined;
  let isJoined = false;
  for (const [index, move] of moves.entries()) {
    if (isJoined) {
      isJoined = false;
      continue;
    }
    const line = lines[index] ?? 0;
    let joined: WrittenMove | undefined;
    if (isSpaced !== false && !move.castling && !move.readings.some(hasOrigin)) {
      joined =
        lines[index + 1] === line ? parseMove(`${move.text} ${moves[index + 1]?.text}`) : undefined;
      isSpaced ??= startsFromOwnPiece(joined, position);
      isJoined = isSpaced && joined !== undefined;
    }
    yield [isJoined && joined ? joined : move, line];
  }
}

function startsFromOwnPiece(move: WrittenMove | undefined, position: Position): boolean {
  return (
    move?.readings.some((each) => hasOrigin(each) && origins(position, each).length > 0) ?? false
  );
}
