import type { Context } from "@lab/cli-kit/context.ts";
import { nameOf } from "@lab/cli-kit/files.ts";
import { fileHelp, readOrSample } from "@lab/cli-kit/samples.ts";
import { colors } from "@lab/cli-kit/terminal/colors.ts";
import { andMore } from "@lab/cli-kit/terminal/more.ts";
import { table } from "@lab/cli-kit/terminal/table.ts";
import { type Builder, build, describeSummary, parseSteps, type Warning } from "@lab/snowman";
import { files } from "@lab/snowman/lesson";
import type { Command } from "commander";
import { drawSnowmen } from "./drawing.ts";

const SAMPLE = { files, name: "snowman.txt" };
const MAX_WARNINGS = 10;

async function buildFrom(path: string | undefined, context: Context): Promise<Builder> {
  const warnings: Warning[] = [];
  let leftOut = 0;
  const collect = (warning: Warning) => {
    if (warnings.length < MAX_WARNINGS) warnings.push(warning);
    else leftOut += 1;
  };
  const builder = await readOrSample(context, path, SAMPLE, (text) =>
    build(parseSteps(text), collect),
  );
  for (const { line, problem } of warnings) {
    context.warnAt(`${nameOf(path ?? SAMPLE.name)}:${line}`, problem);
  }
  for (const more of andMore(leftOut)) context.warn(more);
  return builder;
}

export default function snowman(command: Command, context: Context): void {
  context.examples(command, "lab run snowman", "lab run snowman snowman.txt --json");
  command
    .argument(
      "[file]",
      fileHelp(context, "команды «катать» и «положить»", "the commands, катать and положить"),
    )
    .action(async (path: string | undefined) => {
      const { snowmen, summary } = await buildFrom(path, context);
      context.answer(summary, () => {
        const rows = describeSummary(summary).map(([label, value]) => [
          context.say(label),
          colors.bold(context.say(value)),
        ]);
        return [...drawSnowmen(snowmen, context), ...table(rows, "ll")];
      });
    });
}
