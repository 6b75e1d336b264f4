// Gives each piece of work to its student. Where that is in doubt it goes to nobody, since a mark on
// the wrong person is worse than a mark entered by hand.
import type { Identity } from "../gradebook.ts";
import { groupBy } from "../group-by.ts";
import type { HandIn, Intake } from "../intake/submissions.ts";
import { groupKey, labelsOf, wordsOf } from "../names.ts";
import type { Listed, Roster } from "../tables/roster.ts";

/** A student's place in the class: who they are, and what they handed in. */
export interface Seat {
  /** The name, with an id or a group after it if there is a namesake. No two seats have the same. */
  readonly student: string;
  readonly name: string;
  readonly id: string | undefined;
  readonly group: string | undefined;
  /** Their row of the roster. */
  readonly listed: Listed | undefined;
  /** True for work that matches nobody on the roster. */
  readonly isStray: boolean;
  /** Moodle's number for them, where it is sure to be theirs. */
  readonly participant: string | undefined;
  readonly handIns: readonly HandIn[];
  /** Work that may be theirs, or may be a namesake's. */
  readonly doubtful: readonly HandIn[];
}

interface Claim {
  readonly handIn: HandIn;
  readonly people: readonly Listed[];
  readonly isSure: boolean;
  readonly isByName?: boolean;
  readonly isTeam?: boolean;
}

const BLIND = /^(participant|участник)$/i;

function claimsOn(roster: Roster, handIns: readonly HandIn[]): Claim[] {
  const byId = new Map(roster.students.map((listed) => [listed.id, listed]));
  const byGroup = groupBy(roster.students, ({ group = "" }) => wordsOf(group).join(" "));
  const groupsAgree = handIns.some(({ group }) => group && roster.isGroup(group));
  return handIns.map((handIn) => {
    const { name, id, system, group, team } = handIn;
    const numbered = id && system === roster.system ? byId.get(id) : undefined;
    const claim = (people: Listed[], isSure = true) => ({ handIn, people, isSure });
    if (numbered && system === "canvas") return claim([numbered]);

    const namesakes = roster.names.closest(name);
    const members = byGroup.get(wordsOf(name).join(" "));
    if (system === "moodle" && members && !(numbered && namesakes.includes(numbered))) {
      return { ...claim(members), isTeam: true };
    }
    if (team === name) return claim([]);
    if (numbered) {
      // The number may be a team's, so the name must bear it out, though it may have changed.
      const words = wordsOf(numbered.name).filter(({ length }) => length > 2);
      const isBlind = BLIND.test(name) || BLIND.test(words[0] ?? "");
      const isAlike = wordsOf(name).some((word) => words.includes(word));
      if (isBlind || isAlike || namesakes.includes(numbered)) return claim([numbered]);
    }
    // The roster has the same system's numbers, and this one is not among them.
    if (system && system === roster.system) return claim(namesakes, false);

    const inGroup = namesakes.filter(
      (listed) =>
        !(groupsAgree && group && listed.group) || groupKey(listed.group) === groupKey(group),
    );
    const people = inGroup.length > 0 ? inGroup : namesakes;
    const sameId = people.filter((listed) => id && listed.id === id);
    if (sameId.length === 1) return claim(sameId);
    return { ...claim(people, inGroup.length === 1), isByName: true };
  });
}

/** Two who are known to differ, by number or by group, cannot both be the one that they name. */
function withoutRivals(claims: readonly Claim[]): Claim[] {
  const byName = claims.filter(({ isSure, isByName }) => isSure && isByName);
  const rivals = [...groupBy(byName, ({ people }) => people[0]).values()].filter((same) =>
    (["id", "group"] as const).some(
      (key) => new Set(same.flatMap(({ handIn }) => handIn[key] ?? [])).size > 1,
    ),
  );
  const doubted = new Set(rivals.flat());
  return claims.map((claim) => (doubted.has(claim) ? { ...claim, isSure: false } : claim));
}

/** What `register` needs of an intake. */
interface Work extends Pick<Intake, "handIns"> {
  readonly submissions: readonly Identity[];
}

/** The hand-ins of an intake that was put together without them. */
function handInsOf({ submissions }: Work): HandIn[] {
  const ids = new Map(submissions.map(({ student, id }) => [student, id]));
  return Array.from(ids, ([student, id]) => ({ student, name: student, id, documents: [] }));
}

/** Everyone on the roster in its order, and then whoever else handed something in. */
export function register(intake: Work, roster?: Roster): Seat[] {
  const handIns = intake.handIns ?? handInsOf(intake);
  const claims = roster ? withoutRivals(claimsOn(roster, handIns)) : [];
  const shares = claims.flatMap((claim) => claim.people.map((listed) => ({ ...claim, listed })));
  const byStudent = groupBy(shares, ({ listed }) => listed);
  const seats = (roster?.students ?? []).map((listed) => {
    const own = byStudent.get(listed) ?? [];
    const those = (isSure: boolean) =>
      own.filter((each) => each.isSure === isSure).map(({ handIn }) => handIn);
    // A plain roster has no numbers, but a student's own download has.
    const mine = own.find(({ isSure, isTeam, handIn }) => isSure && !isTeam && handIn.id)?.handIn;
    const { name, id = mine?.id, group = those(true)[0]?.group } = listed;
    const inMoodle = mine?.system === "moodle" ? mine.id : undefined;
    const participant = roster?.system === "moodle" ? id : inMoodle;
    const work = { handIns: those(true), doubtful: those(false) };
    return { name, id, group, listed, isStray: false, participant, ...work };
  });

  const placed = new Set(seats.flatMap((seat) => seat.handIns));
  const ids = new Set(seats.map(({ id }) => id));
  const others = handIns
    .filter((handIn) => !placed.has(handIn))
    .map((handIn) => ({
      name: handIn.name,
      id: ids.has(handIn.id) ? undefined : handIn.id,
      group: handIn.group ?? handIn.team,
      listed: undefined,
      isStray: roster !== undefined,
      participant: !roster && handIn.system === "moodle" ? handIn.id : undefined,
      handIns: [handIn],
      doubtful: [],
    }));

  const all = [...seats, ...others];
  const labels = labelsOf(all);
  return all.map((seat, at) => ({ ...seat, student: labels[at] ?? seat.name }));
}
