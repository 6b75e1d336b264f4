// A generator makes a value from numbers that it picks, and smaller numbers give simpler values.
// So the host can shrink a case with no knowledge of values: it only shortens and lowers the list of picks.

type Pick = (bound: number) => number;
export type Generator<T = unknown> = (pick: Pick) => T;
export type Values = Record<string, unknown>;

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

/** Makes a case, and tells which picks it was made from. */
export function draw(named: Record<string, Generator>, source: Pick) {
  const picks: number[] = [];
  const pick: Pick = (bound) => {
    const picked = Math.min(source(bound), bound - 1);
    picks.push(picked);
    return picked;
  };
  const values = Object.entries(named).map(([name, generate]) => [name, generate(pick)]);
  return { picks, values: Object.fromEntries(values) };
}

/** Makes a case from these picks, and then from zeros. */
export function replay(named: Record<string, Generator>, picks: readonly number[]) {
  let next = 0;
  return draw(named, () => picks[next++] ?? 0);
}
