import { availableParallelism } from "node:os";
import { basename, resolve } from "node:path";
import { nodeHost } from "@lab/checker/node";
import { wholeNumber } from "@lab/cli-kit/arguments.ts";
import type { Context } from "@lab/cli-kit/context.ts";
import { fileError, nameOf, readBytes } from "@lab/cli-kit/files.ts";
import { ENDING_SIGNALS, statusAfter } from "@lab/cli-kit/signals.ts";
import { progress } from "@lab/cli-kit/terminal/progress.ts";
import { findSubmissions, grade, type Intake, readZip, toJson } from "@lab/gradebook";
import { readClass } from "@lab/gradebook/node";
import { InputError, inFile, type Language } from "@lab/text";
import type { Command } from "commander";
import { addChoiceOptions, type ChoiceOptions, makeChooser } from "../checking/choice.ts";
import { addLimitOptions } from "../checking/limit-options.ts";
import {
  gradescopeOutput,
  type Output,
  openOutputs,
  outputByExtension,
} from "../grading/outputs.ts";
import { drawSummary } from "../grading/summary-view.ts";

interface Options extends ChoiceOptions {
  readonly out?: readonly Output[];
  readonly gradescope?: Output;
  readonly jobs: number;
}

/** Each job is a process with an interpreter in it, so a large machine is not filled unasked. */
const USUAL_JOBS = Math.min(availableParallelism(), 8);
const MAX_JOBS = 64;

async function readIntake(path: string): Promise<Intake> {
  if (path === "-") {
    const bytes = await readBytes(path);
    return inFile(nameOf(path), () => findSubmissions(readZip(bytes)));
  }
  try {
    return readClass(path);
  } catch (error) {
    throw fileError(path, error);
  }
}

function nothingToGrade(path: string, { skipped }: Intake): InputError {
  const list = (language: Language) =>
    skipped.slice(0, 10).map(({ file, reason }) => `\n  ${file}: ${reason[language]}`);
  const problem = {
    ru: `здесь нет ни одного файла .py, .ts или .ipynb${list("ru").join("")}`,
    en: `there is no .py, .ts or .ipynb file here${list("en").join("")}`,
  };
  return new InputError(problem, { file: nameOf(path) });
}

/** Ctrl+C ends the grading but not the process. Under npm it comes twice, so repeats do no more. */
function stopOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ENDING_SIGNALS) process.on(name, () => controller.abort(statusAfter(name)));
  return controller.signal;
}

export default function gradeClass(command: Command, context: Context): void {
  const say = (ru: string, en: string) => context.say({ ru, en });
  context.examples(
    command,
    "lab grade homework.zip --out marks.csv --out report.html",
    "lab grade class --exercise mobs",
    "lab grade class --checks checks.txt --json",
  );
  command.argument("<class>", say("папка или zip с работами", "a folder or a zip of submissions"));
  addChoiceOptions(command, context);
  command
    .option(
      "--out <file>",
      say(
        "записать .csv, .html, .json или .xml; можно повторять",
        "write .csv, .html, .json or .xml; may be repeated",
      ),
      (path, earlier: readonly Output[] = []) => [...earlier, outputByExtension(path)],
    )
    .option(
      "--gradescope <file>",
      say(
        "записать results.json для работы одного студента",
        "write results.json for one student's work",
      ),
      gradescopeOutput,
    )
    .option(
      "--jobs <n>",
      say("сколько работ проверять сразу", "how many to check at once"),
      wholeNumber("--jobs", 1, MAX_JOBS),
      USUAL_JOBS,
    );
  const limits = addLimitOptions(command, context);

  command.action(async (path: string, options: Options) => {
    const choose = await makeChooser(options);
    const intake = await readIntake(path);
    // Gradescope needs a result even for a student who handed in no program.
    if (intake.submissions.length === 0 && !options.gradescope) throw nothingToGrade(path, intake);
    const saves = await openOutputs([options.out ?? [], options.gradescope ?? []].flat());

    const signal = stopOnSignals();
    const bar = progress(say("Проверка", "Grading"), intake.submissions.length);
    const book = await grade(intake, {
      host: nodeHost(),
      choose,
      jobs: options.jobs,
      language: context.language,
      limits: limits(),
      signal,
      onRow: bar.tick,
    }).finally(bar.stop);

    // A file that cannot be written after all costs neither the other files nor the summary.
    const title = basename(resolve(nameOf(path)));
    const writes = await Promise.allSettled(saves.map((save) => save(book, title)));
    const saved = writes.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
    context.answer(toJson(book), () => drawSummary(book, saved.length > 0, context));
    for (const file of saved) context.warn({ ru: `Записано: ${file}`, en: `Written: ${file}` });
    if (book.pending.length > 0) {
      const [done, all] = [book.rows.length, intake.submissions.length];
      context.warn({
        ru: `Проверка остановлена: готово ${done} из ${all}.`,
        en: `Grading was stopped: ${done} of ${all} are done.`,
      });
      process.exitCode = signal.reason;
    }
    for (const result of writes) if (result.status === "rejected") throw result.reason;
  });
}
