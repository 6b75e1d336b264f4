// A student's work may come in several drops. Each different one is a version, and all are graded.
import { ValueError } from "@lab/text";
import { groupBy } from "../group-by.ts";
import type { Owner } from "../intake/owner.ts";
import type { HandIn, Intake, Submission } from "../intake/submissions.ts";
import { register, type Seat } from "../marks/register.ts";
import { seatOfNaming } from "../marks/saved.ts";
import { compareNames, labelsOf } from "../names.ts";
import type { Roster } from "../tables/roster.ts";
import { type ClassRecords, checksum } from "./records.ts";
import { outcomeOf } from "./sources.ts";

/** What one student has in one download. */
export interface Version {
  /** Made of its owner and its checksum, so a second download of the same work has the same. */
  readonly key: string;
  readonly checksum: string;
  /** The name of what it was dropped in. */
  readonly from: string;
  readonly handIn: HandIn;
  readonly submissions: readonly Submission[];
}

/** A class's work, given to its students. */
export interface Seating {
  readonly intake: Intake;
  readonly seats: readonly Seat[];
  /** Those that are graded for each seat. */
  readonly versions: ReadonlyMap<Seat, readonly Version[]>;
  /** Those that may be theirs, or may be a namesake's. */
  readonly doubtful: ReadonlyMap<Seat, readonly Version[]>;
}

const ownerKey = ({ name, id, group }: Owner): string => [name, id, group].join("/");

function contentsOf({ path = "", load, read }: Submission): (string | Uint8Array)[] {
  const name = path.replace(/^.*\//, "");
  const contents = outcomeOf(() => {
    const { source, files = {} } = load?.() ?? { source: read() };
    return [source, ...Object.entries(files).flat()];
  });
  return contents instanceof ValueError ? [name] : [name, ...contents];
}

/** The versions in one download. `folder` goes before their files, to tell them from another's. */
export function versionsIn(intake: Intake, from: string | undefined, folder: string): Version[] {
  const placed = <T extends { file: string }>(each: T): T => ({
    ...each,
    file: folder + each.file,
  });
  const byStudent = groupBy(intake.submissions, ({ student }) => student);
  return (intake.handIns ?? []).map((handIn) => {
    const { student, documents } = handIn;
    const own = byStudent.get(student) ?? [];
    const scans = documents.map(({ path, read }) => {
      const bytes = outcomeOf(read);
      return checksum([bytes instanceof ValueError ? path : bytes]);
    });
    const sum = checksum([...own.map((each) => checksum(contentsOf(each))), ...scans]);
    return {
      key: `${ownerKey(handIn)}/${sum}`,
      checksum: sum,
      from: from ?? [...new Set([...own, ...documents].map(({ file }) => file))].join(", "),
      handIn: { ...handIn, documents: documents.map(placed) },
      submissions: own.map(placed),
    };
  });
}

/** One hand-in for each owner, with the versions that it is made of. */
function handInsOf(versions: readonly Version[]): Map<HandIn, Version[]> {
  const owners = [...groupBy(versions, ({ handIn }) => ownerKey(handIn)).values()].flatMap((own) =>
    own[0] ? [{ owner: own[0].handIn, own }] : [],
  );
  const labels = labelsOf(owners.map(({ owner }) => owner));
  const merged = owners.map(({ owner, own }, at): [HandIn, Version[]] => {
    const documents = own.flatMap(({ handIn }) => handIn.documents);
    const isLate = own.some(({ handIn }) => handIn.isLate);
    return [{ ...owner, student: labels[at] ?? owner.name, documents, isLate }, own];
  });
  return new Map(merged.sort(([a], [b]) => compareNames(a.student, b.student)));
}

/** Gives each version to the student whom its files name, or to whom the teacher has moved it. */
export function seatVersions(
  all: readonly Version[],
  moves: ClassRecords["moves"],
  roster: Roster | undefined,
): Seating {
  const seatsFor = (handIns: Iterable<HandIn>) =>
    register({ submissions: [], handIns: [...handIns] }, roster);
  // Moved work keeps nothing of its uploader's, so that no feedback can go back to them.
  const ownedBy = ({ handIn: { documents } }: Version, name: string): HandIn => {
    return { name, student: name, documents };
  };
  const staying = all.filter(({ key }) => moves[key] === undefined);
  const moved = all.flatMap((version) => {
    const to = moves[version.key];
    return to ? [{ version, to }] : [];
  });
  const known = seatOfNaming(moved.length > 0 ? seatsFor(handInsOf(staying).keys()) : []);
  const newcomers = moved
    .filter(({ to }) => !known(to))
    .map(({ version, to }) => ({ ...version, handIn: ownedBy(version, to.student) }));

  const handIns = handInsOf([...staying, ...newcomers]);
  const registered = seatsFor(handIns.keys());
  const arrivals = moved.flatMap(({ version, to }) => {
    const { student, id } = known(to) ?? {};
    if (student === undefined) return [];
    const handIn = { ...ownedBy(version, student), student: `${student} ← ${version.key}` };
    handIns.set(handIn, [version]);
    return [{ handIn, student, id }];
  });
  const seatOf = seatOfNaming(registered);
  const bySeat = groupBy(arrivals, seatOf);
  const seats = registered.map((seat) => {
    const added = bySeat.get(seat)?.map(({ handIn }) => handIn) ?? [];
    return { ...seat, handIns: [...seat.handIns, ...added] };
  });
  const submissions = [...handIns].flatMap(([{ student, id }, own]) =>
    own.flatMap((version) => version.submissions.map((each) => ({ ...each, student, id }))),
  );
  const versionsOf = (kind: "handIns" | "doubtful") =>
    new Map(seats.map((seat) => [seat, seat[kind].flatMap((each) => handIns.get(each) ?? [])]));
  return {
    intake: { submissions, skipped: [], layouts: [], handIns: [...handIns.keys()] },
    seats,
    versions: versionsOf("handIns"),
    doubtful: versionsOf("doubtful"),
  };
}
