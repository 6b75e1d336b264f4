import type { Similar } from "./pairs.ts";

/** Students who are joined by pairs of like programs. */
export interface SimilarGroup {
  readonly students: readonly string[];
  /** The closest pairs that join them all, the most alike first: one fewer than the students. */
  readonly pairs: readonly Similar[];
}

/** Joins the pairs that `findSimilar` gives into groups; the largest first, then the most alike. */
export function similarGroupsOf(similar: readonly Similar[]): SimilarGroup[] {
  const groups = new Map<string, { students: string[]; pairs: Similar[] }>();
  const groupOf = (student: string) => groups.get(student) ?? { students: [student], pairs: [] };
  for (const pair of similar) {
    const [a, b] = [groupOf(pair.sides[0].student), groupOf(pair.sides[1].student)];
    if (a === b) continue;
    const [larger, smaller] = a.students.length < b.students.length ? [b, a] : [a, b];
    larger.students.push(...smaller.students);
    larger.pairs.push(...smaller.pairs, pair);
    for (const { student } of pair.sides) groups.set(student, larger);
    for (const student of smaller.students) groups.set(student, larger);
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...new Set(groups.values())]
    .map(({ students, pairs }) => ({
      students: students.sort(compare),
      pairs: pairs.sort((a, b) => b.share - a.share),
    }))
    .sort((a, b) => b.students.length - a.students.length);
}
