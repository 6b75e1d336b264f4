import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Lesson } from "@lab/checker";
import { readLessonFolder } from "@lab/checker/node";

/** The exercises on the site. */
export const IDS = readdirSync(new URL("../../src/exercises", import.meta.url));

/** With its solutions and mistakes, which the site does not have. */
export async function wholeLesson(id: string): Promise<Lesson> {
  const folder = fileURLToPath(new URL(`../../node_modules/@lab/${id}/lesson`, import.meta.url));
  const { judge } = await import(/* @vite-ignore */ `${folder}/../dist/lesson.js`);
  return new Lesson({ ...(await readLessonFolder(folder)), judge });
}
