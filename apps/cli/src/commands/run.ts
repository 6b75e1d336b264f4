import { exercises } from "virtual:exercises";
import type { Command } from "commander";
import type { Context } from "../context.ts";
import { addLazyCommand } from "../lazy-command.ts";

export default function run(command: Command, context: Context): void {
  context.examples(
    command,
    "lab run mobs",
    "lab run pie recipe.txt shops.txt",
    "lab run pie --help",
  );
  for (const { meta, view } of exercises) {
    addLazyCommand(command, context, meta.id, meta.summary, view);
  }
}
