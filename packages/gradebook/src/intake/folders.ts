// Whose a file is where no system has named it: a student is a file, a folder or a zip, which may
// lie in folders for the whole class, for a group or for an assignment.
import { groupBy } from "../group-by.ts";
import {
  hasSurname,
  isAssignmentName,
  isGroupName,
  isModuleName,
  isPersonName,
  isWorkName,
} from "../names.ts";
import type { Found, Owned } from "./owner.ts";

/** What is known of the class apart from its files. */
export interface Clues {
  /** The name of the folder or zip, which is the student's if all of it is one student's work. */
  readonly title: string;
  readonly isStudent: (name: string) => boolean;
  readonly isGroup: (name: string) => boolean;
  /** Whether these files are all parts of one program. */
  readonly isProject: (files: readonly Owned[]) => boolean;
}

/** A folder, an archive or a file, with all the files under it. */
interface Place {
  /** Without its ending. */
  readonly name: string;
  /** Where the paths of its files leave it. */
  readonly end: number;
  readonly isFolder: boolean;
  /** True for an export of drafts, which is one person's whatever it is called. */
  readonly isDrafts?: boolean;
  readonly files: readonly Found[];
}

/** More loose files than this are a class, and are not read to see whether they are a project. */
const MAX_PROJECT_PARTS = 12;

const OPENED = /\.(zip|json)$/i;
const ENDINGS = /(\.(py|ts|js))?\.\w{1,5}$/i;

/** A loose `list.docx` is the teacher's own. */
function isWork({ name, isFolder, files }: Place): boolean {
  if (!isFolder && isWorkName(name)) return files.some(({ kind }) => kind === "program");
  return files.some(({ kind }) => kind !== "other");
}

function inside({ files, end }: Place): Place[] {
  const parts = groupBy(files, ({ file }) =>
    file.slice(end, file.indexOf("/", end) + 1 || undefined),
  );
  return Array.from(parts, ([part, files]) =>
    part.endsWith("/")
      ? {
          name: part.slice(0, -1).replace(OPENED, ""),
          end: end + part.length,
          isFolder: true,
          isDrafts: part.toLowerCase().endsWith(".json/"),
          files,
        }
      : { name: part.replace(ENDINGS, "") || part, end, isFolder: false, files },
  );
}

const given = ({ files, end }: Place, name: string, group?: string): Owned[] =>
  files.map((found) => ({ ...found, owner: { name, group }, path: found.file.slice(end) }));

class Layout {
  constructor(private readonly clues: Clues) {}

  owners(files: readonly Found[]): Owned[] {
    let fork: Place = { name: this.clues.title, end: 0, isFolder: true, files };
    const wrappers = this.#isOwn(fork) ? [fork] : [];
    const strays: Place[] = [];
    for (;;) {
      const places = inside(fork);
      const [only, ...others] = places.filter(isWork);
      if (!only?.isFolder || others.length > 0) break;
      strays.push(...places.filter((place) => place !== only));
      wrappers.push(only);
      fork = only;
    }
    const author = this.#soleAuthor(fork, wrappers);
    if (!author) return this.#students(fork, wrappers.findLast(this.#isGroup)?.name);
    const around = strays.filter(({ end }) => end <= author.end);
    return [...given(author, author.name), ...around.flatMap((place) => this.#student(place))];
  }

  readonly #isPerson = ({ name }: Place) => this.clues.isStudent(name) || isPersonName(name);
  readonly #isGroup = ({ name }: Place) => this.clues.isGroup(name) || isGroupName(name);

  /** Whether all that the teacher has named is one student's, as `Иванова.zip` is. */
  #isOwn(whole: Place): boolean {
    const { name } = whole;
    const isSurname = isPersonName(name) && hasSurname(name) && /^\p{Lu}|[а-я]/u.test(name);
    return (isSurname || this.clues.isStudent(name)) && !inside(whole).some(this.#isPerson);
  }

  /** The folder of the one student whose work all of this is, if it is. */
  #soleAuthor(fork: Place, wrappers: readonly Place[]): Place | undefined {
    const parts = inside(fork).filter(isWork);
    const known = wrappers.findLast(({ name }) => this.clues.isStudent(name) || hasSurname(name));
    if (parts.some((part) => this.#isPerson(part) || this.#holdsStudents(part))) {
      return parts.length === 1 ? known : undefined;
    }
    const named = wrappers.findLast((each) => !isWorkName(each.name) && !this.#isGroup(each));
    const author = known ?? named ?? fork;
    if (parts.length <= 1) return wrappers.length > 0 ? author : undefined;
    if (parts.every(({ isFolder, name }) => isFolder && isAssignmentName(name))) return author;
    if (parts.length > MAX_PROJECT_PARTS && !fork.isDrafts) return undefined;
    if (known) return known;
    if (wrappers.some(({ isDrafts }) => isDrafts))
      return wrappers.find((each) => !isWorkName(each.name)) ?? author;
    const mayBeProject = named !== undefined || parts.some(({ name }) => isModuleName(name));
    return mayBeProject && this.clues.isProject(given(fork, "")) ? author : undefined;
  }

  #holdsStudents(place: Place): boolean {
    if (!place.isFolder || this.#isPerson(place)) return false;
    const parts = inside(place).filter(isWork);
    const isHolder = (part: Place) => this.#isGroup(part) && this.#holdsStudents(part);
    const people = parts.filter((part) => this.#isPerson(part) || isHolder(part)).length;
    if (people > parts.length / 2) {
      return people > 1 || this.#isGroup(place) || isWorkName(place.name);
    }
    // A team's own folder has a group's name too, but what it holds is named as work is.
    return (
      this.#isGroup(place) &&
      !parts.some(({ name }) => isWorkName(name)) &&
      (parts.every(({ isFolder }) => isFolder) ||
        (parts.length > 1 && !this.clues.isProject(given(place, ""))))
    );
  }

  #students(folder: Place, group: string | undefined): Owned[] {
    const places = inside(folder);
    const holders = new Set(places.filter((place) => this.#holdsStudents(place)));
    return places.flatMap((place) => {
      // Among groups, a group of one is still a group.
      const isLike = holders.size > 0 && place.isFolder && this.#isGroup(place);
      const isHolder =
        holders.has(place) || (isLike && !inside(place).some(({ name }) => isWorkName(name)));
      if (!isHolder) return this.#student(place, group);
      return this.#students(place, isWorkName(place.name) ? group : place.name);
    });
  }

  #student(place: Place, group?: string): Owned[] {
    const isSomeone = place.isFolder && !isWorkName(place.name);
    return isWork(place) || isSomeone || this.clues.isStudent(place.name) || hasSurname(place.name)
      ? given(place, place.name, group)
      : [];
  }
}

/** Those of the files that are somebody's. */
export function plainFiles(files: readonly Found[], clues: Clues): Owned[] {
  return new Layout(clues).owners(files);
}
