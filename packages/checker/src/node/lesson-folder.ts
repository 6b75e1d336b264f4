import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { decode, inFile, requireFileSize } from "@lab/text";
import type { LessonSource } from "../lesson/lesson.ts";

/** Anything else in the folder is the teacher's own business. */
const LESSON_FILE =
  /^((lesson|mistakes)\.yaml|statement\.(ru|en)\.md|(starter|checks|solution.*)\.(py|ts))$/;

/** Reads a lesson's folder, solutions and mistakes included, in any usual encoding. */
export async function readLessonFolder(folder: string): Promise<LessonSource> {
  const entries = await readdir(folder);
  const samples = entries.includes("samples") ? await readdir(join(folder, "samples")) : [];
  const files: Record<string, string> = {};
  for (const name of [
    ...entries.filter((each) => LESSON_FILE.test(each)),
    ...samples.filter((each) => !each.startsWith(".")).map((each) => `samples/${each}`),
  ].sort()) {
    const path = join(folder, name);
    const stats = await stat(path);
    if (!stats.isFile()) continue;
    inFile(path, () => requireFileSize(stats.size));
    const bytes = await readFile(path);
    files[name] = inFile(path, () => decode(bytes));
  }
  return { files, folder };
}
