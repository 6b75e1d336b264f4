import { runtimeOfFile } from "@lab/checker";
import { isZip } from "./unpack.ts";

/** Whose a file is. */
export interface Owner {
  readonly student: string;
  /** Moodle's number for the participant. */
  readonly id?: string | undefined;
  /** False for a file that lies loose, and is a student's only if it is a program. */
  readonly isCertain: boolean;
}

/** `Анна Иванова_1234_assignsubmission_file_`, as a folder or before a file's own name. */
const MOODLE = /^(.+?)_(\d+)_assignsubmission_[a-z]+_?/;

/** The name that the student gave the file. */
export function ownName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(MOODLE, "");
}

/** The folders that wrap all the programs, as `hw1/` does in a zip of that folder. */
function wrapperOf(programs: readonly string[]): string {
  const paths = programs.map((path) => path.split("/"));
  const [first = []] = paths;
  // A lone program's own folder is more likely its author than a wrapper.
  const most = first.length - (paths.length === 1 ? 2 : 1);
  let depth = 0;
  while (depth < most && paths.every((names) => names[depth] === first[depth])) depth += 1;
  return first
    .slice(0, depth)
    .map((name) => `${name}/`)
    .join("");
}

function moodleOwner(path: string): Owner | undefined {
  const [, student, id] = path.split("/").flatMap((name) => MOODLE.exec(name) ?? []);
  return student === undefined ? undefined : { student, id, isCertain: true };
}

/** Tells whose each of `paths` is: Moodle's name for it, or else its first folder, or its name. */
export function ownerFinder(paths: readonly string[], programs: readonly string[]) {
  const wrapper = wrapperOf(programs);
  const idsByName = new Map<string, Set<string | undefined>>();
  const ownerOf = (path: string): Owner => {
    const inside = path.startsWith(wrapper) ? path.slice(wrapper.length) : path;
    const [top = "", ...rest] = inside.split("/");
    const hasEnding = isZip(top) || (rest.length === 0 && runtimeOfFile(top));
    const student = (hasEnding && top.replace(/\.\w+$/, "")) || top;
    return moodleOwner(path) ?? { student, isCertain: rest.length > 0 };
  };
  for (const { student, id } of paths.map(ownerOf)) {
    idsByName.set(student, (idsByName.get(student) ?? new Set<string | undefined>()).add(id));
  }
  return (path: string): Owner => {
    const owner = ownerOf(path);
    const hasNamesake = owner.id !== undefined && idsByName.get(owner.student)?.size !== 1;
    return hasNamesake ? { ...owner, student: `${owner.student} (${owner.id})` } : owner;
  };
}
