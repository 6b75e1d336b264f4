import { ValueError } from "@lab/text";
import type { Board } from "./board.ts";
import { Kind, promoted } from "./engine/codes.ts";
import { SquareSet } from "./engine/halves/square-set.ts";
import { moveBetween, ownPieces, promotes } from "./engine/moves.ts";
import { targetsOf } from "./engine/targets.ts";
import { Move } from "./move.ts";

/** A board to look at, but not to play on. */
export type BoardView = Omit<Board, "play" | "undo">;

/** Anyone who can take a side in a game. */
export interface Player {
  /** A legal move, or `undefined` if there is none. */
  choose(board: BoardView): Move | undefined;
}

/** Picks evenly among the pieces that can move, and then among that piece's moves. */
export class RandomPlayer implements Player {
  readonly #random: () => number;
  readonly #pieces = new SquareSet();
  readonly #targets = new SquareSet();

  /** `random` gives numbers in [0, 1). */
  constructor(random: () => number = Math.random) {
    if (typeof random !== "function") refuseRandom();
    this.#random = random;
  }

  choose({ position }: BoardView): Move | undefined {
    // Drawing pieces until one can move is as even as listing all that can, and far less work.
    const pieces = ownPieces(position, this.#pieces);
    for (let left = pieces.size; left > 0; left--) {
      const from = pieces.at(this.#below(left));
      const targets = targetsOf(position, from, this.#targets);
      if (targets.isEmpty) {
        pieces.toggle(from);
      } else {
        const move = moveBetween(position, from, targets.at(this.#below(targets.size)));
        const chosen = promotes(move) ? promoted(move, Kind.Knight + this.#below(4)) : move;
        return new Move(chosen, position);
      }
    }
    return undefined;
  }

  #below(count: number): number {
    const share = this.#random();
    return share >= 0 && share < 1 ? (share * count) | 0 : refuseRandom();
  }
}

function refuseRandom(): never {
  throw new ValueError({
    ru: "random: ожидается функция, которая возвращает число от 0 до 1, не включая 1",
    en: "random must be a function that returns a number from 0 up to, but not including, 1",
  });
}
