// A number that is merely somewhere in the output may be a line of debugging, or luck. An answer
// stands in the same place in every run: it is the last number, say, or the first after "Total".
import type { Lab, Run } from "./lab.ts";

const MAX_DIFFERENT = 1000;
const TOLERANCE = 0.001;
const OFTEN = 0.25;

const NUMBER = /\d+(?:\.\d+)?/g;
const DECIMAL_COMMA = /^(\d+),(\d+)/;
const THOUSANDS = /^(\d{1,3}(?:[\s,_'’]\d{3})+)(?!\d)(?:[.,](\d+))?/;
const METRES = /(?<!\p{L})(?:[мm]|метр\p{L}*|met(?:er|re)s?)(?!\p{L})/iu;
const METRES_AND_REST = /^(\d+) ?[мm]\p{L}*\.? (\d+) ?[сc]/u;
const WORD = /\p{L}+/gu;

/** Digits in a line of the output. */
interface Spot {
  readonly line: string;
  readonly start: number;
  readonly digits: string;
}

type Reading = readonly [value: number, written: string];

const spotsIn = (text: string): Spot[] =>
  text
    .split("\n")
    .flatMap((line) =>
      Array.from(line.matchAll(NUMBER), ({ 0: digits, index }) => ({ line, start: index, digits })),
    );

const onwards = ({ line, start, digits }: Spot) => line.slice(start, start + digits.length + 40);

/** What may start at a spot: `3 268` is one number, or two. */
function readings(spot: Spot): Reading[] {
  const joined = [DECIMAL_COMMA, THOUSANDS].flatMap((pattern): Reading[] => {
    const [written, whole = "", fraction = "0"] = pattern.exec(onwards(spot)) ?? [];
    return written ? [[Number(`${whole.replace(/\D/g, "")}.${fraction}`), written]] : [];
  });
  return [[Number(spot.digits), spot.digits], ...joined];
}

function centimetres(spot: Spot): Reading[] {
  const plain = readings(spot);
  const scaled = plain.map(([value, written]): Reading => [value * 100, written]);
  const [both, metres, rest] = METRES_AND_REST.exec(onwards(spot)) ?? [];
  const mixed: Reading[] = both ? [[Number(metres) * 100 + Number(rest), both]] : [];
  return [...plain, ...scaled, ...mixed];
}

/** Every number that can be read in `text`, in order. */
export function figures(text: string): number[] {
  return spotsIn(text).flatMap((spot) => readings(spot).map(([value]) => value));
}

/** Any number; one after this word; one before that; one in such a line. Endings may vary. */
function kindsOf(spot: Spot): string[] {
  const words = (text: string): string[] => text.match(WORD) ?? [];
  const [before = ""] = words(spot.line.slice(Math.max(0, spot.start - 40), spot.start)).slice(-1);
  const [after = ""] = words(onwards(spot));
  const shape = words(spot.line.slice(0, 80)).join("");
  return ["any", `after ${before.slice(0, 3)}`, `before ${after.slice(0, 3)}`, `in ${shape}`];
}

class Tally extends Map<string, number> {
  of(key: string): number {
    return this.get(key) ?? 0;
  }

  add(keys: Iterable<string>): this {
    for (const key of keys) this.set(key, this.of(key) + 1);
    return this;
  }
}

/** A place is a kind of number, and which one of that kind: 0 is the first, and -1 the last. */
function placesOf(text: string, wanted: number, isLength: boolean): Set<string> {
  const spots = spotsIn(text).map((spot) => ({ spot, kinds: kindsOf(spot) }));
  const totals = new Tally().add(spots.flatMap(({ kinds }) => kinds));
  const read = isLength && METRES.test(text) ? centimetres : readings;
  const seen = new Tally();
  const places = new Set<string>();
  for (const { spot, kinds } of spots) {
    for (const [value, written] of read(spot)) {
      if (Math.abs(value - wanted) >= TOLERANCE) continue;
      const further = spotsIn(written).length - 1;
      for (const kind of kinds) places.add(`${kind} ${seen.of(kind)}`);
      for (const kind of kinds) places.add(`${kind} ${seen.of(kind) + further - totals.of(kind)}`);
    }
    seen.add(kinds);
  }
  return places;
}

/** One number of a program's answer, followed through several runs. */
export class Figure {
  readonly #lab: Lab;
  readonly #name: string;
  readonly #isLength: boolean;
  readonly #found: { run: Run; places: Set<string>; complaint: string }[] = [];

  constructor(lab: Lab, name: string, isLength: boolean) {
    this.#lab = lab;
    this.#name = name;
    this.#isLength = isLength;
  }

  /** Fails unless the run printed `value`. */
  expect(run: Run, value: number, why = ""): void {
    const lab = this.#lab;
    if (new Set(run.output.match(NUMBER)).size > MAX_DIFFERENT) {
      lab.fail(
        `Напечатано больше ${MAX_DIFFERENT} разных чисел: это не ответ.`,
        `Over ${MAX_DIFFERENT} different numbers are printed: that is no answer.`,
      );
    }
    const answer = `${this.#name}: ${lab.say("верный ответ —", "the right answer is")} ${value}`;
    const reason = why && `\n${why}`;
    const places = placesOf(run.output, value, this.#isLength);
    if (places.size === 0) {
      lab.fail(
        `${answer}, а в выводе его нет.${reason}`,
        `${answer}, and it is not in the output.${reason}`,
      );
    }
    const complaint = lab.say(
      `${answer}. Такое число в выводе есть, но не на месте ответа.${reason}`,
      `${answer}. That number is in the output, but not where the answer stands.${reason}`,
    );
    this.#found.push({ run, places, complaint });
  }

  /** Fails, on the smallest input, unless one place held the right value in every run. */
  settle(): void {
    const votes = new Tally().add(this.#found.flatMap(({ places }) => [...places]));
    const runs = this.#found.length;
    if (runs === 0 || [...votes.values()].includes(runs)) return;
    // Any place that is often right may be the answer's, so the run to show misses them all.
    let strays = this.#found;
    for (const [place, count] of [...votes].sort(([, a], [, b]) => b - a)) {
      const missing = strays.filter(({ places }) => !places.has(place));
      if (count >= runs * OFTEN && missing.length > 0) strays = missing;
    }
    const size = ({ inputs }: Run) => Object.values(inputs).join("").length;
    const stray = strays.reduce((a, b) => (size(b.run) < size(a.run) ? b : a));
    this.#lab.lastRun = stray.run;
    this.#lab.fail(stray.complaint);
  }
}
