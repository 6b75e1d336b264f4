// A generator makes a value from numbers that it picks, and smaller numbers give simpler values.
// So the host can shrink a case with no knowledge of values: it only shortens and lowers the picks.
import type { Shrinking } from "../../../host/wire.ts";
import { parkMiller } from "../random.ts";
import type { Connection } from "./connection.ts";
import { kindOf } from "./failed.ts";

type Pick = (bound: number) => number;
type Generator = (pick: Pick) => unknown;

export const generators = {
  integer: (low: number, high: number) => (pick: Pick) => {
    const [origin, step] = [Math.min(Math.max(0, low), high), pick(high - low + 1)];
    return origin + step <= high ? origin + step : high - step;
  },
  choice(...options: unknown[]): Generator {
    return (pick) => options[pick(options.length)];
  },
  tupleOf(...parts: Generator[]): Generator {
    return (pick) => parts.map((part) => part(pick));
  },
  listOf(item: Generator, shortest = 0, longest = 8): Generator {
    return (pick) => {
      const items = Array.from({ length: shortest }, () => item(pick));
      const odds = 2 + Math.floor((longest - shortest) / 2);
      while (items.length < longest && pick(odds)) items.push(item(pick));
      return items;
    };
  },
};

/** Makes a case from `given` picks, and then from `more`. It tells which picks it used. */
function draw(named: Record<string, Generator>, given: readonly number[], more: Pick = () => 0) {
  const picks: number[] = [];
  const pick: Pick = (bound) => {
    const picked = Math.min(given[picks.length] ?? more(bound), bound - 1);
    picks.push(picked);
    return picked;
  };
  const values = Object.entries(named).map(([name, generate]) => [name, generate(pick)]);
  return { picks, values: Object.fromEntries(values) };
}

/** Looks for a case that fails, tries the simpler ones that the host asks for, and throws. */
export function holdLaw(
  connection: Connection,
  named: Record<string, Generator>,
  body: (values: object) => void,
  runs = 50,
): void {
  const random = parkMiller(1);
  let drawn: ReturnType<typeof draw>;
  let failed: { picks: number[]; error: unknown } | undefined;
  /** Whether the case that was drawn fails, and in the same way as the first that did. */
  const attempt = (): boolean => {
    try {
      body(drawn.values);
      return false;
    } catch (error) {
      connection.platform.pass();
      if (kindOf(error) === "unchecked") throw error;
      if (failed && kindOf(error) !== kindOf(failed.error)) return false;
      failed = { picks: drawn.picks, error };
      return true;
    }
  };
  connection.service(["law", "begin"]);
  for (let run = 0; run < runs && !failed; run++) {
    connection.service(["law", "case"]);
    drawn = draw(named, [], run === 0 ? undefined : random);
    attempt();
  }
  if (!failed) return void connection.service(["law", "end"]);
  const outer = connection.onShrinking;
  connection.onShrinking = (request: Shrinking) => {
    if (request[0] === "attempt") return attempt();
    drawn = draw(named, request[1]);
    return drawn.picks;
  };
  connection.service(["shrink", failed.picks]);
  connection.onShrinking = outer;
  // The inputs are made anew, because a body may change them.
  connection.annotate(failed.error, { inputs: draw(named, failed.picks).values });
  throw failed.error;
}
