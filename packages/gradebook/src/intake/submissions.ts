import { runtimeOfFile } from "@lab/checker";
import { type Phrase, requireFileSize } from "@lab/text";
import { type Entry, refused } from "./entry.ts";
import { ownerFinder } from "./students.ts";
import { unpack } from "./unpack.ts";

/** One program of one student, or the place where one should have been. */
export interface Submission {
  readonly student: string;
  /** Moodle's number for the participant. */
  readonly id?: string | undefined;
  /** Its path in the class, through any archives. No two submissions have the same. */
  readonly file: string;
  /** Throws an `InputError` that says why, if there is nothing to read. */
  read(): Uint8Array;
}

/** A file that is not graded. */
export interface Skipped {
  readonly file: string;
  readonly reason: Phrase;
}

/** What a class handed in, in order of student and then of file. */
export interface Intake {
  readonly submissions: readonly Submission[];
  readonly skipped: readonly Skipped[];
}

const NOT_A_PROGRAM = {
  ru: "это не файл .py, .ts или .ipynb",
  en: "it is not a .py, .ts or .ipynb file",
};
const OTHER_ARCHIVE = {
  ru: "читаются только zip-архивы; распакуйте этот сами",
  en: "only zip archives are read; unpack this one yourself",
};
const NO_PROGRAM = {
  ru: "среди сданного нет файла .py, .ts или .ipynb",
  en: "no .py, .ts or .ipynb file was handed in",
};

// One fixed locale gives every machine the same order, with 2 before 10.
const collator = new Intl.Collator("ru", { numeric: true });
const compare = (a: string, b: string) => collator.compare(a, b) || Number(a > b) - Number(a < b);

const mayBeProgram = ({ path, isClosed }: Entry) => isClosed || runtimeOfFile(path) !== undefined;

/** A zip may hold two files of one name. The second becomes `mobs (2).py`. */
function withDistinctPaths(entries: readonly Entry[]): Entry[] {
  const taken = new Set(entries.map(({ path }) => path));
  const copies = new Map<string, number>();
  return entries.map((entry) => {
    let [path, copy] = [entry.path, copies.get(entry.path) ?? 0];
    while (copy > 0 && taken.has(path)) path = entry.path.replace(/(\.\w+)?$/, ` (${++copy})$1`);
    copies.set(entry.path, Math.max(copy, 1));
    taken.add(path);
    return { ...entry, path };
  });
}

/** Sorts a class's files into submissions. Throws an `InputError` if the class is past a limit. */
export function findSubmissions(entries: Iterable<Entry>): Intake {
  const files = withDistinctPaths(unpack(entries)).sort((a, b) => compare(a.path, b.path));
  const programs = files.filter(mayBeProgram);
  const others = files.filter((file) => !mayBeProgram(file));
  const pathsOf = (some: Entry[]) => some.map(({ path }) => path);
  const ownerOf = ownerFinder(pathsOf(files), pathsOf(programs));

  const submissionOf = (entry: Entry): Submission => {
    const { student, id } = ownerOf(entry.path);
    const read = () => {
      requireFileSize(entry.size);
      return entry.read();
    };
    return { student, id, file: entry.path, read };
  };
  const submissions = programs.map(submissionOf);
  const present = new Set(submissions.map(({ student }) => student));
  for (const { path } of programs.length > 0 ? others : []) {
    const { student, isCertain } = ownerOf(path);
    if (!isCertain || present.has(student)) continue;
    present.add(student);
    submissions.push(submissionOf(refused(path, NO_PROGRAM)));
  }

  return {
    submissions: submissions.sort((a, b) => compare(a.student, b.student)),
    skipped: others.map(({ path }) => ({
      file: path,
      reason: /\.(rar|7z|tar|t?gz|bz2|xz)$/i.test(path) ? OTHER_ARCHIVE : NOT_A_PROGRAM,
    })),
  };
}
