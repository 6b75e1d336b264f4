import { exercises } from "virtual:exercises";
import type { Context } from "@lab/cli-kit/context.ts";
import { colors } from "@lab/cli-kit/terminal/colors.ts";
import { table } from "@lab/cli-kit/terminal/table.ts";
import type { Command } from "commander";

export default function list(command: Command, context: Context): void {
  context.examples(command, "lab list", "lab list --json");
  command.action(() => {
    const rows = exercises.map(({ meta }) => ({
      id: meta.id,
      title: context.say(meta.title),
      ideas: meta.ideas.map((idea) => context.say(idea)),
    }));
    context.answer(rows, () =>
      table(
        rows.map(({ id, title, ideas }) => [colors.bold(id), title, colors.dim(ideas.join(", "))]),
        "lll",
      ),
    );
  });
}
