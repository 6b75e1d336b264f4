import { oneOf } from "@lab/cli-kit/arguments.ts";
import type { Context } from "@lab/cli-kit/context.ts";
import { play } from "@lab/cli-kit/terminal/game/loop.ts";
import { ClassicGame, MazeGame } from "@lab/pacman";
import type { Command } from "commander";
import { drawClassic } from "./classic.ts";
import { drawMaze } from "./maze.ts";

export default function pacman(command: Command, context: Context): void {
  const modes = {
    classic: () =>
      play({ newGame: () => new ClassicGame(context.random()), draw: drawClassic }, context),
    maze: () => play({ newGame: () => new MazeGame(context.random()), draw: drawMaze }, context),
  };
  context.examples(command, "lab run pacman", "lab run pacman --mode classic --seed 7");
  command
    .option(
      "--mode <mode>",
      context.say({
        ru: "maze (по умолчанию): лабиринт с привидениями; classic: есть и расти в чистом поле",
        en: "maze (the default): a maze with ghosts; classic: eat and grow on an open field",
      }),
      oneOf("--mode", ["classic", "maze"]),
    )
    .action(({ mode = "maze" }: { mode?: keyof typeof modes }) => modes[mode]());
}
