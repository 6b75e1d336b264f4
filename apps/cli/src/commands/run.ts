import { exercises } from "virtual:exercises";
import type { Context } from "@lab/cli-kit/context.ts";
import { addLazyCommand } from "@lab/cli-kit/lazy-command.ts";
import type { Command } from "commander";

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
