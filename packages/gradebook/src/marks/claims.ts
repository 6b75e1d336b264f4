// Whose each piece of work is. Where that is in doubt it goes to nobody, since a mark on the wrong
// person is worse than a mark entered by hand.
import { groupBy } from "../group-by.ts";
import type { HandIn } from "../intake/submissions.ts";
import { groupKey, wordsOf } from "../names.ts";
import type { Listed, Roster } from "../tables/roster.ts";

interface Claim {
  readonly handIn: HandIn;
  readonly people: readonly Listed[];
  readonly isSure: boolean;
  readonly isByName?: boolean;
  readonly isTeam?: boolean;
}

const BLIND = /^(participant|участник)$/i;

function firstClaims(roster: Roster, handIns: readonly HandIn[]): Claim[] {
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

/** For each hand-in, the people on the roster whose work it is or may be. */
export const claimsOn = (roster: Roster, handIns: readonly HandIn[]): Claim[] =>
  withoutRivals(firstClaims(roster, handIns));
