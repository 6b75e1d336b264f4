// A generator makes a value from numbers that it picks, and smaller numbers give simpler values.
// So shrinking needs to know nothing about values: it only shortens and lowers the list of picks.
import { parkMiller } from "./random.ts";

type Pick = (bound: number) => number;
export type Generator<T = unknown> = (pick: Pick) => T;
export type Values = Record<string, unknown>;

/** What a failed case leaves. Shrinking keeps to failures of one `kind`. */
export interface Failed {
  readonly kind: string;
}

const MAX_SHRINKS = 300;

export const generators = {
  integer(low: number, high: number): Generator<number> {
    const origin = Math.min(Math.max(0, low), high);
    return (pick) => {
      const step = pick(high - low + 1);
      return origin + step <= high ? origin + step : high - step;
    };
  },
  choice(...options: unknown[]): Generator {
    return (pick) => options[pick(options.length)];
  },
  tupleOf(...parts: Generator[]): Generator<unknown[]> {
    return (pick) => parts.map((part) => part(pick));
  },
  listOf(item: Generator, shortest = 0, longest = 8): Generator<unknown[]> {
    return (pick) => {
      const items = Array.from({ length: shortest }, () => item(pick));
      const odds = 2 + Math.floor((longest - shortest) / 2);
      while (items.length < longest && pick(odds)) items.push(item(pick));
      return items;
    };
  },
};

function draw(named: Record<string, Generator>, source: Pick) {
  const picks: number[] = [];
  const pick: Pick = (bound) => {
    const picked = Math.min(source(bound), bound - 1);
    picks.push(picked);
    return picked;
  };
  const values = Object.entries(named).map(([name, generate]) => [name, generate(pick)]);
  return { picks, values: Object.fromEntries(values) };
}

function replay(named: Record<string, Generator>, picks: readonly number[]) {
  let next = 0;
  return draw(named, () => picks[next++] ?? 0);
}

function* simpler(picks: readonly number[]): Iterable<number[]> {
  for (const size of [picks.length >> 1, 8, 6, 5, 4, 3, 2, 1]) {
    for (let start = 0; start + size <= picks.length; start += size > 8 ? size : 1) {
      yield picks.toSpliced(start, size);
    }
  }
  for (const [at, pick] of picks.entries()) {
    for (const lower of [0, 1, pick / 2, pick * 0.75, pick * 0.875, pick - 1].map(Math.floor)) {
      if (lower < 0 || lower >= pick) continue;
      yield picks.with(at, lower);
      // A failure may need two values to stay equal.
      yield picks.map((each) => (each === pick ? lower : each));
    }
  }
}

function isSimpler(a: readonly number[], b: readonly number[]): boolean {
  const at = a.findIndex((pick, n) => pick !== b[n]);
  return a.length === b.length ? (a[at] ?? 0) < (b[at] ?? 0) : a.length < b.length;
}

/** Tries `runs` cases, and shrinks the first that fails while `hasTime`. */
export function counterexample<F extends Failed>(
  named: Record<string, Generator>,
  attempt: (values: Values) => F | undefined,
  runs: number,
  hasTime: () => boolean,
): { failed: F; values: () => Values } | undefined {
  const random = parkMiller(1);
  let failed: F | undefined;
  let picks: number[] = [];
  for (let run = 0; run < runs && !failed; run++) {
    const drawn = run === 0 ? replay(named, []) : draw(named, random);
    [picks, failed] = [drawn.picks, attempt(drawn.values)];
  }
  if (!failed) return undefined;
  const tried = new Set<string>();
  for (let improved = true; improved; ) {
    improved = false;
    for (const candidate of simpler(picks)) {
      if (tried.size >= MAX_SHRINKS || !hasTime()) break;
      const drawn = replay(named, candidate);
      if (tried.has(String(drawn.picks)) || !isSimpler(drawn.picks, picks)) continue;
      tried.add(String(drawn.picks));
      const smaller = attempt(drawn.values);
      if (smaller && smaller.kind === failed.kind) {
        [picks, failed, improved] = [drawn.picks, smaller, true];
        break;
      }
    }
  }
  // Made anew each time, because a law may change the values that it is given.
  return { failed, values: () => replay(named, picks).values };
}
