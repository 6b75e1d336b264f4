import { Runner } from "@lab/runtime";
import { nodeHost } from "@lab/runtime/node";
import { afterAll } from "vitest";
import { type Moment, momentAt, type RecordOptions, record, type Trace } from "../src/index.ts";

const runner = new Runner(nodeHost());
afterAll(() => runner.close());

export function traceOf(
  source: string,
  { files = {}, ...options }: RecordOptions & { files?: Record<string, string> } = {},
): Promise<Trace> {
  return record(runner, { runtime: "python", source, files }, options);
}

export const momentsOf = (trace: Trace): Moment[] =>
  trace.steps.map((_, at) => momentAt(trace, at));

export const lastOf = (trace: Trace): Moment => momentAt(trace, trace.steps.length - 1);

/** A box's rows as `name: text`, or `name: id` for one that points to a box. */
export function rowsOf({ picture }: Moment, id = "module solution.py"): Record<string, string> {
  const rows = picture.get(id)?.rows ?? [];
  return Object.fromEntries(rows.map(({ name, text, target }) => [name, target ?? text]));
}
