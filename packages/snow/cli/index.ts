import { oneOf } from "@lab/cli-kit/arguments.ts";
import type { Context } from "@lab/cli-kit/context.ts";
import { play } from "@lab/cli-kit/terminal/game/loop.ts";
import { type Difficulty, SnowGame } from "@lab/snow";
import type { Command } from "commander";
import { drawStreets } from "./streets.ts";

export default function snow(command: Command, context: Context): void {
  context.examples(command, "lab run snow", "lab run snow --difficulty hard --seed 7");
  command
    .option(
      "--difficulty <level>",
      context.say({
        ru: "как густо идёт снег: easy, normal (по умолчанию) или hard",
        en: "how thickly the snow falls: easy, normal (the default) or hard",
      }),
      oneOf<Difficulty>("--difficulty", ["easy", "normal", "hard"]),
    )
    .action(({ difficulty }: { difficulty?: Difficulty }) =>
      play(
        { newGame: () => new SnowGame(context.random(), difficulty), draw: drawStreets },
        context,
      ),
    );
}
