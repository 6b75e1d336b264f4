import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { lessonFromTask } from "@lab/checker";
import type { Context } from "@lab/cli-kit/context.ts";
import { alreadyThere, readInput } from "@lab/cli-kit/files.ts";
import { OutputFile } from "@lab/cli-kit/output-file.ts";
import { visible } from "@lab/text";
import type { Command } from "commander";
import { firstLesson } from "../course/first-lesson.ts";
import { prepareFolder } from "../prepare-folder.ts";

interface Options {
  readonly from?: string;
  readonly force?: boolean;
}

/** A folder's name as one word: `Урок 1.2` is `Урок-1-2`. */
function idFor(folder: string): string {
  const words = basename(resolve(folder))
    .normalize()
    .match(/[\p{L}\d][\p{L}\d_-]*/gu);
  return words?.join("-") ?? "lesson";
}

/** A path as it must be typed in a shell. */
const typed = (path: string) => (/^[\p{L}\d_./\\:-]+$/u.test(path) ? path : `"${path}"`);

async function write(folder: string, files: Readonly<Record<string, string>>): Promise<void> {
  await prepareFolder(folder);
  for (const [name, text] of Object.entries(files)) {
    const output = await OutputFile.open(join(folder, name));
    await output.write(text);
    await output.commit();
  }
}

export default function author(command: Command, context: Context): void {
  const say = (ru: string, en: string) => context.say({ ru, en });
  context.examples(command, "lab author counter", "lab author wave --from task11.txt");
  command
    .argument(
      "<dir>",
      say(
        "папка нового урока; её имя станет его id",
        "the new lesson's folder, whose name is its id",
      ),
    )
    .option(
      "--from <file>",
      say("взять задачу из текстового файла", "take the task from a text file"),
    )
    .option("--force", say("заменить файлы, которые уже есть", "replace files that are there"))
    .action(async (folder: string, { from, force }: Options) => {
      const id = idFor(folder);
      const lesson =
        from === undefined
          ? firstLesson(id, context.language)
          : await readInput(from, (text) => lessonFromTask(text, id));
      const files = Object.keys(lesson);
      const taken = files.map((name) => join(folder, name)).find((path) => existsSync(path));
      if (taken !== undefined && !force) throw alreadyThere(taken);
      await write(folder, lesson);

      const solution = join(folder, "solution.py");
      const missing = existsSync(solution) ? [] : ["solution.py"];
      const dir = typed(folder);
      context.answer({ id, folder, files, missing }, () =>
        [
          say(
            `Создано в ${folder}: ${files.join(", ")}`,
            `Wrote in ${folder}: ${files.join(", ")}`,
          ),
          `${say("Условие:       ", "Read it:   ")} lab show --lesson ${dir}`,
          `${say("Проверка работ:", "Grade work:")} lab grade class.zip --lesson ${dir}`,
          `${say("Проверка урока:", "Prove it:  ")} lab verify ${dir}`,
        ].map(visible),
      );
      if (missing.length === 0) return;
      context.warn({
        ru: `Уроком уже можно пользоваться, но для lab verify нужно ещё решение: ${solution}`,
        en: `The lesson can be used now, but lab verify still needs a solution: ${solution}`,
      });
    });
}
