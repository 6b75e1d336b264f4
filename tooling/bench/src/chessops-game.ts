// The peer's side of the random games: the same player and the same endings, on chessops.
import { Chess, type Move, type Role, type SquareSet } from "chessops";
import { makeSanAndPlay } from "chessops/san";

const PROMOTIONS: readonly Role[] = ["knight", "bishop", "rook", "queen"];

/** Plays a game to its end. The same `random` gives the same SAN as `randomGame` does. */
export function chessopsGame(random: () => number): string[] {
  const position = Chess.default();
  const moves: string[] = [];
  const seen = new Map([[keyOf(position), 1]]);
  while (position.halfmoves < 150 && !position.isInsufficientMaterial()) {
    const move = choose(position, random);
    if (!move) break;
    moves.push(makeSanAndPlay(position, move));
    if (position.halfmoves === 0) seen.clear();
    const key = keyOf(position);
    const times = (seen.get(key) ?? 0) + 1;
    if (times === 5) break;
    seen.set(key, times);
  }
  return moves;
}

/** Like our player, it finds the moves of only those pieces that it draws. */
function choose(position: Chess, random: () => number): Move | undefined {
  const context = position.ctx();
  for (let pieces = position.board[position.turn]; pieces.nonEmpty(); ) {
    const from = pick(pieces, random);
    const targets = position.dests(from, context);
    if (targets.nonEmpty()) {
      // chessops castles onto the rook, which keeps its place among the king's moves in order.
      const to = pick(targets, random);
      const promotes = position.board.pawn.has(from) && (to < 8 || to >= 56);
      return { from, to, promotion: promotes ? PROMOTIONS[Math.floor(random() * 4)] : undefined };
    }
    pieces = pieces.without(from);
  }
  return undefined;
}

function pick(squares: SquareSet, random: () => number): number {
  let skip = Math.floor(random() * squares.size());
  for (const square of squares) if (skip-- === 0) return square;
  throw new RangeError("there is no square to pick");
}

/** A hash, as ours is: a FEN for each position would slow the peer unfairly. */
function keyOf(position: Chess): number {
  const { white, knight, bishop, rook, queen, king } = position.board;
  let key = position.turn === "white" ? 1 : 2;
  for (const { lo, hi } of [
    white,
    knight,
    bishop,
    rook,
    queen,
    king,
    position.castles.castlingRights,
  ]) {
    key = mix(mix(key ^ lo) ^ hi);
  }
  return takesEnPassant(position) ? ~key : key;
}

function mix(bits: number): number {
  const product = Math.imul(bits ^ (bits >>> 16), 0x2c1b3c6d);
  return product ^ (product >>> 15);
}

function takesEnPassant(position: Chess): boolean {
  return position.epSquare !== undefined && position.toSetup().epSquare !== undefined;
}
