// Brings marks of format 1, which belonged to no named class, into the class that they match.
import { isSameClass, type Saved, seatOfNaming, signsOf } from "../marks/saved.ts";
import { decide } from "./decisions.ts";
import type { Reading } from "./reading.ts";
import type { Change, ClassRecords } from "./records.ts";
import type { Version } from "./versions.ts";

const signsIn = ({ submissions, handIn }: Version): number[] =>
  signsOf({ submissions, handIns: [handIn] });

/** Those of the stored marks, by their keys, that were typed for this class's work. */
export function matchingMarks(
  reading: Reading,
  stored: readonly [string, Saved][],
): [string, Saved][] {
  const signs = stored.length > 0 ? reading.allVersions.flatMap(signsIn) : [];
  return stored.filter(([, saved]) => saved.typed.length > 0 && isSameClass(saved.signs, signs));
}

/** The changes that add the marks. A mark or a setting that the class has already stays. */
export function takeEarlierMarks(reading: Reading, records: ClassRecords, saved: Saved): Change[] {
  const { decisions } = decide(reading, records, 1);
  const seatOf = seatOfNaming(reading.seats);
  const known = new Set(saved.signs);
  const marks = saved.typed.flatMap((typed): Change[] => {
    const [seat, key] = [seatOf(typed), JSON.stringify([typed.student, typed.id])];
    if (records.typed[key] || (seat && decisions.has(seat))) return [];
    const seen = (seat && reading.versions.get(seat))
      ?.filter((version) => signsIn(version).every((sign) => known.has(sign)))
      .map(({ checksum }) => checksum);
    return [{ kind: "typed", key, value: { ...typed, seen: seen ?? [] } }];
  });
  const settings = (["best", "outOf"] as const)
    .filter((key) => saved[key] && !records.settings[key])
    .map((key): Change => ({ kind: "settings", key, value: saved[key] }));
  return [...marks, ...settings];
}
