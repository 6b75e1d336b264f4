// Where one piece may go. Each function fills and returns the set that it is given.
import { Files } from "./castling.ts";
import { Kind, moveCode, Nowhere, Side, Special } from "./codes.ts";
import { DIAGONAL_KINDS, STRAIGHT_KINDS } from "./fill-tables.ts";
import type { Position } from "./position.ts";
import { hiBit, loBit, SquareSet } from "./square-set.ts";
import {
  At,
  alongFalling,
  alongFile,
  alongRank,
  alongRising,
  cell,
  pair,
  single,
} from "./tables.ts";
import { keepSafe } from "./threats.ts";

const ownKing = new SquareSet();

/** The legal destinations of the piece on `from`, which belongs to the side to move. */
export function targetsOf(position: Position, from: number, targets: SquareSet): SquareSet {
  const { us, answers } = position;
  const kind = position.pieceAt(from) & 7;
  if (kind === Kind.King) return kingTargets(position, targets);
  if (kind === Kind.Pawn) pawnReach(position, from, targets);
  else pieceReach(position, kind, from, targets);
  targets.lo &= answers.lo & ~us.allLo;
  targets.hi &= answers.hi & ~us.allHi;
  if (position.pinned.has(from)) {
    const ray = pair(At.Ray, us.king, from);
    targets.lo &= cell(ray);
    targets.hi &= cell(ray | 1);
  }
  if (kind === Kind.Pawn && takesEnPassant(position, from)) targets.toggle(position.enPassant);
  return targets;
}

/** What a knight, bishop, rook or queen on `from` attacks. */
function pieceReach({ us, them }: Position, kind: Kind, from: number, reach: SquareSet): SquareSet {
  if (kind === Kind.Knight) {
    return reach.set(cell(single(At.Knight, from)), cell(single(At.Knight, from) | 1));
  }
  const takenLo = us.allLo | them.allLo;
  const takenHi = us.allHi | them.allHi;
  let lo = 0;
  let hi = 0;
  if ((DIAGONAL_KINDS >> kind) & 1) {
    const rising = alongRising(from, takenLo, takenHi);
    const falling = alongFalling(from, takenLo, takenHi);
    lo = cell(rising) | cell(falling);
    hi = cell(rising | 1) | cell(falling | 1);
  }
  if ((STRAIGHT_KINDS >> kind) & 1) {
    const rank = alongRank(from, takenLo, takenHi);
    const file = alongFile(from, takenLo, takenHi);
    lo |= cell(rank) | cell(file);
    hi |= cell(rank | 1) | cell(file | 1);
  }
  return reach.set(lo, hi);
}

function pawnReach({ us, them }: Position, from: number, reach: SquareSet): void {
  const takenLo = us.allLo | them.allLo;
  const takenHi = us.allHi | them.allHi;
  const advances = single(At.Advances | (us.side << 4), from);
  const attacks = single((us.side | Kind.Pawn) << 7, from);
  // A pawn sees along its file as far as a rook would, so it never jumps.
  const file = alongFile(from, takenLo, takenHi);
  reach.set(
    (cell(advances) & cell(file) & ~takenLo) | (cell(attacks) & them.allLo),
    (cell(advances | 1) & cell(file | 1) & ~takenHi) | (cell(attacks | 1) & them.allHi),
  );
}

/** The king's legal destinations, castling among them. */
export function kingTargets(position: Position, targets: SquareSet): SquareSet {
  const { us, them } = position;
  const steps = single(At.King, us.king);
  targets.set(cell(steps) & ~us.allLo, cell(steps | 1) & ~us.allHi);
  const isWhite = us.side === Side.White;
  const rights = isWhite ? position.castling & 3 : position.castling >> 2;
  let landings = 0;
  if (rights !== 0 && position.checks === 0) {
    const home = isWhite ? us.allLo | them.allLo : (us.allHi | them.allHi) >> 24;
    if (rights & 1 && (home & Files.Short) === 0) landings |= Files.ShortLanding;
    if (rights & 2 && (home & Files.LongEmpty) === 0) landings |= Files.LongLanding;
    if (isWhite) targets.lo |= landings;
    else targets.hi |= landings << 24;
  }
  if (position.heedsCheck && !targets.isEmpty) keepSafe(position, targets);
  if (landings !== 0) {
    const unsafe = ~(isWhite ? targets.lo : targets.hi >> 24);
    if ((unsafe & Files.Short) === 0) landings &= ~Files.ShortLanding;
    if ((unsafe & Files.Long) === 0) landings &= ~Files.LongLanding;
    if (isWhite) targets.lo &= ~landings;
    else targets.hi &= ~(landings << 24);
  }
  return targets;
}

/** How many pawns may capture en passant: 0, 1 or 2. */
export function countEnPassant(position: Position): number {
  if (position.enPassant === Nowhere.Square) return 0;
  const victim = position.enPassant ^ 8;
  const pawn = position.us.side | Kind.Pawn;
  const west = position.pieceAt(victim - 1) === pawn && takesEnPassant(position, victim - 1);
  const east = position.pieceAt(victim + 1) === pawn && takesEnPassant(position, victim + 1);
  return (west ? 1 : 0) + (east ? 1 : 0);
}

function takesEnPassant(position: Position, from: number): boolean {
  const { enPassant: to, us } = position;
  if (to === Nowhere.Square) return false;
  const attacks = single((us.side | Kind.Pawn) << 7, from);
  if (((cell(attacks) & loBit(to)) | (cell(attacks | 1) & hiBit(to))) === 0) return false;
  const move = moveCode(from, to, us.side | Kind.Pawn, Kind.Pawn) | Special.EnPassant;
  return !position.heedsCheck || leavesKingSafe(position, move);
}

/** En passant empties two squares at once, which no pin describes: so the move is tried. */
function leavesKingSafe(position: Position, move: number): boolean {
  const { rights, us } = position;
  position.make(move);
  position.passTurn();
  keepSafe(position, ownKing.set(loBit(us.king), hiBit(us.king)));
  position.passTurn();
  position.unmake(move, rights);
  return !ownKing.isEmpty;
}
