// Moodle's scale: a list of grades from the worst to the best, in place of points.
import { parseMark } from "./table.ts";

/** One grade of a scale, and the mark that it stands for. */
export interface ScaleGrade {
  readonly name: string;
  readonly mark: number;
}

/** Rising numbers stand for themselves. Any other grades stand for 0, 1, 2 and so on. */
export function parseScale(cell: string): ScaleGrade[] | undefined {
  const names = cell.trim().split(/\s{3,}|\n/);
  if (names.length < 2) return undefined;
  const marks = names.map((name) => parseMark(name) ?? Number.NaN);
  const isRising = marks.every((mark, at) => mark >= 0 && mark > (marks[at - 1] ?? -1));
  return names.map((name, at) => ({ name, mark: isRising ? (marks[at] ?? at) : at }));
}

/** The grade nearest to a share of the full mark. Halfway between two, it is the better one. */
export function nearestGrade(scale: readonly ScaleGrade[], share: number): string {
  const mark = share * (scale.at(-1)?.mark ?? 0);
  const distance = (grade: ScaleGrade) => Math.round(Math.abs(grade.mark - mark) * 1e6);
  return scale.reduce((best, next) => (distance(next) <= distance(best) ? next : best)).name;
}
