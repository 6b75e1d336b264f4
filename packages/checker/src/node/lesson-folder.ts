import type { LessonSource } from "../lesson/lesson.ts";
import { readLessonFiles } from "../lesson/lesson-files.ts";
import { folderFiles } from "./folder-files.ts";

/** Reads a lesson's folder, solutions and mistakes included, in any usual encoding. */
export async function readLessonFolder(folder: string): Promise<LessonSource> {
  return readLessonFiles(folderFiles(folder), folder);
}
