import { Checker, readProgram } from "@lab/checker";
import { nodeHost } from "@lab/checker/node";
import type { Context } from "@lab/cli-kit/context.ts";
import { nameOf, readBytes } from "@lab/cli-kit/files.ts";
import { colors } from "@lab/cli-kit/terminal/colors.ts";
import { InputError, phraseOf, ValueError, verbatim, visible } from "@lab/text";
import type { Command } from "commander";
import { addChoiceOptions, type ChoiceOptions, makeChooser } from "../checking/choice.ts";
import { addLimitOptions } from "../checking/limit-options.ts";
import { drawReport } from "../checking/report-view.ts";

interface Options extends ChoiceOptions {
  readonly watch?: boolean;
}

async function keepChecking(
  paths: string[],
  context: Context,
  checkOnce: (signal: AbortSignal) => Promise<unknown>,
): Promise<void> {
  if (paths.includes("-")) {
    throw new ValueError({
      ru: "--watch следит за файлами, а не за стандартным вводом",
      en: "--watch follows files, not standard input",
    });
  }
  const { onEachSave } = await import("../checking/watch.ts");
  await onEachSave(paths, async (signal) => {
    if (!context.json) console.clear();
    try {
      await checkOnce(signal);
    } catch (error) {
      if (signal.aborted) return;
      context.warn(phraseOf(error) ?? verbatim(String(error)));
    }
    context.warn({
      ru: "\nЖду сохранения. Выход: Ctrl+C.",
      en: "\nWaiting for a save. Ctrl+C quits.",
    });
  });
}

export default function check(command: Command, context: Context): void {
  const say = (ru: string, en: string) => context.say({ ru, en });
  context.examples(
    command,
    "lab check mobs.py --watch",
    "lab check homework.ipynb --exercise library",
    "lab check solution.py --checks checks.txt",
  );
  command.argument(
    "<file>",
    say("решение: .py, .ts, .ipynb или -", "a .py, .ts or .ipynb file, or -"),
  );
  addChoiceOptions(command, context);
  command.option("--watch", say("проверять при каждом сохранении", "check again on every save"));
  const limits = addLimitOptions(command, context);

  command.action(async (path: string, options: Options) => {
    const checker = new Checker(nodeHost(), { spare: options.watch === true });
    const checkOnce = async (signal?: AbortSignal) => {
      const program = readProgram(path, await readBytes(path));
      // The runtime starts while the checks are read. If it cannot, `check` says why.
      checker.warm(program.runtime).catch(() => undefined);
      const choose = await makeChooser(options);
      const [{ exercise, suite, doubt }] = await choose(nameOf(path), program);
      const { language } = context;
      const report = await checker.check(program, suite, { language, limits: limits(), signal });
      if (doubt && report.parsed) throw new InputError(doubt, { file: nameOf(path) });
      const notes = doubt ? [...report.notes, context.say(doubt)] : report.notes;
      const title = [visible(nameOf(path)), exercise].filter(Boolean).join(" · ");
      context.answer({ exercise, ...report, notes }, () => [
        colors.bold(title),
        "",
        ...drawReport({ ...report, notes }, context),
      ]);
      return report.status;
    };
    if (options.watch) {
      const paths = [path, ...(options.checks ?? []), ...(options.lesson ?? [])];
      return keepChecking(paths, context, checkOnce);
    }
    try {
      process.exitCode = (await checkOnce()) === "passed" ? 0 : 1;
    } finally {
      checker.close();
    }
  });
}
