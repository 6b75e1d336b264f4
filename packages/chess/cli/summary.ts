import { describeEnding, type Game, movePairs, type NotationOptions } from "@lab/chess";
import type { Context } from "@lab/cli-kit/context.ts";
import { bar } from "@lab/cli-kit/terminal/bar.ts";
import { colors } from "@lab/cli-kit/terminal/colors.ts";
import { table } from "@lab/cli-kit/terminal/table.ts";
import { counted, type Phrase } from "@lab/text";
import wrapAnsi from "wrap-ansi";
import { drawBoard } from "./board.ts";

const MAX_WIDTH = 100;

const countGames = (count: number): Phrase =>
  counted(count, ["партия", "партии", "партий"], ["game", "games"]);

/** Counts games by how they ended, and keeps none of them. */
export class Tally {
  readonly #counts = new Map<string, number>();

  add(outcome: string): void {
    this.#counts.set(outcome, (this.#counts.get(outcome) ?? 0) + 1);
  }

  draw(context: Context): string[] {
    const total = [...this.#counts.values()].reduce((sum, count) => sum + count, 0);
    const rows = [...this.#counts]
      .sort(([, a], [, b]) => b - a)
      .map(([outcome, count]) => [
        outcome,
        String(count),
        `${context.number((100 * count) / total, 1)}%`,
        colors.cyan(bar(count / total)),
      ]);
    return [colors.bold(context.say(countGames(total))), "", ...table(rows, "lrrl")];
  }
}

/** The last position of a game, with its last move marked. */
export function drawLastPosition({ board }: Game): string[] {
  const last = board.history.at(-1);
  return drawBoard(board, last ? [last.from, last.to] : []);
}

/** A whole game: its moves, its last position and its ending. */
export function drawGame(game: Game, notation: NotationOptions, context: Context): string[] {
  const pairs = movePairs(game, notation);
  const unbroken = pairs.map((pair) => pair.replaceAll(" ", "_")).join(" ");
  const width = Math.min(process.stdout.columns || 80, MAX_WIDTH);
  const length = counted(pairs.length, ["ход", "хода", "ходов"], ["move", "moves"]);
  const ending = game.ending ? `: ${context.say(describeEnding(game.ending))}` : "";
  return [
    ...(pairs.length > 0 ? [wrapAnsi(unbroken, width).replaceAll("_", " "), ""] : []),
    ...drawLastPosition(game),
    "",
    colors.bold(context.say(length) + ending),
  ];
}
