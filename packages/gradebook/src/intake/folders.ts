// Who the students are where no system has named the files. Each file, folder or zip is a student,
// unless it holds students. Folders side by side are read alike; if they disagree, the teacher is asked.
import { hasSurname, isAssignmentName, isWorkName } from "../names.ts";
import { type Clues, type Level, type Portion, portionOf, unclearLayout } from "./layout.ts";
import type { Place } from "./places.ts";
import { areAssignments, ENOUGH, isMost, repeating, rivalsAmong, Signs } from "./signs.ts";

const isAssignment = ({ name, isFolder }: Place) =>
  isFolder && isWorkName(name) && isAssignmentName(name);

/** The layouts in which the students are this folder's parts, or lie deeper. */
function layoutsBelow(folder: Place, levels: readonly Level[]): string[] {
  const isDeep = folder.parts.some(({ parts }) => parts.some(({ isFolder }) => isFolder));
  const ways = ["", "group/", "folder/", ...(isDeep ? ["group/folder/", "folder/group/"] : [])];
  return ways.map((way) => [...levels, `${way}student`].join("/"));
}

/** Of the folders from the top down to `fork`, where the work divides, the one whose work it all is. */
function soleAuthor(
  chain: readonly Place[],
  fork: Place,
  signs: Signs,
): Place | "unclear" | undefined {
  const { parts } = fork;
  const isListed = ({ name }: Place) => signs.clues.isStudent(name);
  const known = chain.findLast((each) => isListed(each) || hasSurname(each.name));
  const candidates = chain.filter((each) => each.name !== "" && !signs.isCommon(each));
  const [named, inner] = [candidates.at(-1), candidates.filter(({ path }) => path !== "")];

  if (fork.isDrafts) return known ?? inner[0] ?? named ?? fork;
  if (parts.length > ENOUGH || parts.length === 0) return undefined;
  if (signs.strangers(known ?? fork, parts).some(signs.isPerson)) {
    return parts.length === 1 && known?.path ? known : undefined;
  }
  if (known) {
    const holding = signs.holding(fork);
    if (holding === "work" || isListed(known)) return known;
    return holding === "students" ? undefined : "unclear";
  }
  if (parts.every(isAssignment)) {
    if (parts.some((part) => signs.holding(part) !== "work")) return undefined;
    if (parts.some(signs.isOwn)) return named ?? fork;
    return repeating(parts).length > 0 ? undefined : "unclear";
  }
  if (inner.length > 0 && parts.length === 1) return named;
  const forWork = parts.filter(({ namesWork }) => namesWork);
  if (inner.length + forWork.length > 0 && fork.isProject) return named ?? fork;
  return forWork.length === parts.length && rivalsAmong(parts).length === 0 ? named : undefined;
}

/** Those of a folder's folders that hold students. */
function holdersIn({ parts }: Place, signs: Signs): Place[] | "unclear" {
  const folders = parts.filter(({ isFolder, isDrafts }) => isFolder && !isDrafts);
  // `late` and `lab1` are nobody, but `submission_1` is somebody.
  const isNobody = (it: Place) => isAssignment(it) || (isWorkName(it.name) && !/\d/.test(it.name));
  const isSure = (it: Place) =>
    signs.holding(it) === "students" ||
    ((isNobody(it) || (signs.holding(it) !== "work" && signs.isCommon(it))) && !signs.isOwn(it));
  const [sure, rest] = [folders.filter(isSure), folders.filter((it) => !isSure(it))];
  const hasGroups = sure.some(({ name }) => !isWorkName(name));
  // Among groups, a group of one is still a group.
  const isLike = (it: Place) => signs.isCommon(it) || signs.holding(it) === "unclear";
  const holders = hasGroups
    ? [...sure, ...rest.filter((it) => isLike(it) && !signs.isOwn(it))]
    : sure;
  const open = rest.filter((it) => !holders.includes(it) && signs.holding(it) !== "work");
  if (open.length === 0) return holders;
  if (areAssignments(folders)) return folders;

  const single = [...new Set([...rest.filter(signs.isOwn), ...repeating(rest)])];
  const rivals = open.filter((it) => signs.holding(it) === "rivals");
  if (rivals.length > 0) {
    const areMany = sure.length + rivals.length >= parts.length / 3;
    return areMany && single.length === 0 ? folders : "unclear";
  }
  const plain = parts.filter((it) => !open.includes(it) || signs.isPerson(it));
  return isMost(
    plain.filter((it) => !it.isFolder || single.includes(it)),
    parts,
  )
    ? holders
    : "unclear";
}

/** Each student's place in a download. Throws an `UnclearLayout` if there is no telling. */
export function findStudents(top: Place, clues: Clues): Portion[] {
  const signs = new Signs(clues);
  const studentsIn = (folder: Place, levels: readonly Level[], group?: string): Portion[] => {
    const holders = holdersIn(folder, signs);
    if (holders === "unclear") throw unclearLayout(top, clues, layoutsBelow(folder, levels));
    const areGroups = holders.some(signs.isGroup) || !areAssignments(holders);
    return folder.inside.flatMap((place) => {
      if (!holders.includes(place)) return portionOf(place, clues, group);
      return areGroups && !isWorkName(place.name) && !isAssignmentName(place.name)
        ? studentsIn(place, [...levels, "group"], place.name)
        : studentsIn(place, [...levels, "folder"], group);
    });
  };

  const wrappers: Place[] = [];
  let fork = top;
  while (!fork.isDrafts && fork.parts.length === 1 && fork.parts[0]?.isFolder) {
    fork = fork.parts[0];
    wrappers.push(fork);
  }
  const levels = wrappers.map((each): Level => (signs.isGroup(each) ? "group" : "folder"));
  const chain = [top, ...wrappers];
  const author = soleAuthor(chain, fork, signs);
  if (!author) return studentsIn(fork, levels, wrappers.findLast(signs.isGroup)?.name);
  if (author === "unclear") throw unclearLayout(top, clues, ["one", ...layoutsBelow(fork, levels)]);
  const beside = chain.slice(0, chain.indexOf(author)).flatMap(({ inside }) => inside);
  const others = beside.filter(({ isWork }) => !isWork).flatMap((place) => portionOf(place, clues));
  return [{ place: author }, ...others];
}
