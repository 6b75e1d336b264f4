export { Board, type BoardOptions, MAX_PERFT_DEPTH, type Rules } from "./board.ts";
export { describeEnding, describeResult, type Ending, REASONS, type Reason } from "./ending.ts";
export { Game } from "./game.ts";
export { IllegalMoveError, type Objection } from "./illegal-move.ts";
export type { Move } from "./move.ts";
export type { DiagramOptions } from "./notation/diagram.ts";
export { START_FEN } from "./notation/fen.ts";
export type { Claim } from "./notation/records.ts";
export { movePairs, type NotationOptions, writeGameFile, writePgn } from "./notation/write-game.ts";
export {
  Bishop,
  type Color,
  type IsOccupied,
  King,
  Knight,
  Pawn,
  Piece,
  Queen,
  Rook,
} from "./pieces.ts";
export { type BoardView, type Player, RandomPlayer } from "./player.ts";
export { type RandomGameOptions, randomGame } from "./random-game.ts";
export {
  describeVerdict,
  type IllegalMove,
  type OtherVariant,
  parseGames,
  replay,
  type Verdict,
} from "./referee/replay.ts";
export type { WrongResult } from "./referee/result.ts";
export { SQUARES, type Square, type Step } from "./square.ts";
