import { exercises } from "virtual:exercises";
import { Lesson } from "@lab/checker";
import { readLessonFolder } from "@lab/checker/node";
import { choose } from "@lab/cli-kit/arguments.ts";
import { fileError } from "@lab/cli-kit/files.ts";
import { ValueError } from "@lab/text";

const BY_ID = Object.fromEntries(exercises.map((exercise) => [exercise.meta.id, exercise]));

/** An exercise's own lesson. An unknown id gets the list and a suggestion. */
export async function builtInLesson(id: string): Promise<Lesson> {
  return new Lesson(await choose(id, BY_ID).lesson());
}

/** A teacher's lesson, read from its folder. */
export async function folderLesson(folder: string): Promise<Lesson> {
  const source = await readLessonFolder(folder).catch((error) => {
    throw fileError(error.path ?? folder, error);
  });
  return new Lesson(source);
}

/** For the commands that take `ID` or `--lesson DIR`. */
export function namedLesson(id: string | undefined, folder: string | undefined): Promise<Lesson> {
  if (id !== undefined && folder === undefined) return builtInLesson(id);
  if (id === undefined && folder !== undefined) return folderLesson(folder);
  const ids = Object.keys(BY_ID).join(", ");
  throw new ValueError({
    ru: `укажите либо --lesson ПАПКА, либо одно из упражнений: ${ids}`,
    en: `name either --lesson DIR or one of the exercises: ${ids}`,
  });
}
