// Tells what each thing that a teacher drops is: work, a lesson, a roster or manual marks.
import { Lesson, readLessonFiles } from "@lab/checker";
import {
  type Download,
  type Entry,
  groupBy,
  isLitterFolder,
  isManual,
  Roster,
  readZip,
  requireZipSize,
} from "@lab/gradebook/model";
import { inFile, MAX_FILE_BYTES } from "@lab/text";
import { readBytes } from "@lab/web-kit/files/read.ts";
import type { FileWithPath } from "file-selector";

export interface NamedRoster {
  readonly name: string;
  readonly roster: Roster;
}

export interface Dropped {
  work: Download[];
  lessons: Lesson[];
  roster?: NamedRoster;
  manual?: File;
}

const MANIFEST = "lesson.yaml";

const namesOf = ({ path, name }: FileWithPath) =>
  (path ?? name).split("/").filter((each) => each !== "" && each !== ".");

/** A file past the limit is not read: the gradebook refuses it by its size alone. */
async function entryOf(file: File, path: string): Promise<Entry> {
  const isWanted = file.size <= MAX_FILE_BYTES || /\.zip$/i.test(path);
  const bytes = new Uint8Array(isWanted ? await file.arrayBuffer() : []);
  return { path, size: file.size, read: () => bytes };
}

async function zipOf(file: File): Promise<Download> {
  const { name, size } = file;
  inFile(name, () => requireZipSize(size));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name, entries: inFile(name, () => [...readZip(bytes)]) };
}

async function folderOf(name: string, files: readonly FileWithPath[]): Promise<Download> {
  const entries: Entry[] = [];
  for (const file of files) entries.push(await entryOf(file, namesOf(file).slice(1).join("/")));
  return { name, entries };
}

/** None, unless all the code in it is a lesson's: a student may have handed a lesson's folder in. */
function lessonsIn({ name, entries }: Download): Lesson[] {
  const all = [...entries];
  const folders = all
    .filter(({ path }) => `/${path}`.endsWith(`/${MANIFEST}`))
    .map(({ path }) => path.slice(0, -MANIFEST.length));
  const isWork = ({ path }: Entry) =>
    /^(?!__MACOSX).*\.(py|ts|ipynb)$/i.test(path) && !folders.some((each) => path.startsWith(each));
  if (all.some(isWork)) return [];
  return folders.map((folder) => {
    const own = all.filter(({ path }) => path.startsWith(folder));
    const files = new Map(own.map((entry) => [entry.path.slice(folder.length), entry]));
    const read = { keys: () => files.keys(), get: (path: string) => files.get(path)?.read() };
    return new Lesson(readLessonFiles(read, `${name}/${folder}`));
  });
}

/** Throws an `InputError` that names the file, and then takes none of them. */
export async function sortDropped(files: readonly FileWithPath[]): Promise<Dropped> {
  const dropped: Dropped = { work: [], lessons: [] };
  const take = (download: Download) => {
    const lessons = lessonsIn(download);
    if (lessons.length > 0) dropped.lessons.push(...lessons);
    else dropped.work.push(download);
  };
  const wanted = files.filter((file) => !namesOf(file).some(isLitterFolder));
  const folders = groupBy(wanted, (file) => namesOf(file).slice(0, -1)[0]);
  const loose: Entry[] = [];
  for (const [name, inside] of folders) if (name !== undefined) take(await folderOf(name, inside));
  for (const file of folders.get(undefined) ?? []) {
    const { name } = file;
    if (/\.zip$/i.test(name)) take(await zipOf(file));
    else if (/\.(csv|tsv|xlsx?|ods)$/i.test(name)) {
      const bytes = await readBytes(file);
      if (inFile(name, () => isManual(bytes))) dropped.manual = file;
      else dropped.roster = { name, roster: inFile(name, () => new Roster(bytes)) };
    } else loose.push(await entryOf(file, name));
  }
  const [first, ...others] = loose;
  if (first) {
    dropped.work.push({
      name: others.length > 0 ? `+${loose.length}` : first.path,
      entries: loose,
    });
  }
  return dropped;
}
