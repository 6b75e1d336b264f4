import type { Step, Trace } from "./trace.ts";

function nextWhere({ steps }: Trace, at: number, isWanted: (step: Step) => boolean): number {
  const found = steps.findIndex((step, index) => index > at && isWanted(step));
  return found < 0 ? steps.length - 1 : found;
}

const isEntry = ({ event }: Step) => event === "call" || event === "resume";

/** The next step that is not inside a call which this one makes. */
export function stepOver(trace: Trace, at: number): number {
  const { depth = 0, event } = trace.steps[at] ?? {};
  // After a return, the next call of the same line is as deep as this one was.
  const limit = event === "return" || event === "yield" ? depth - 1 : depth;
  return nextWhere(trace, at, (step) => step.depth <= limit);
}

/** The step at which the current call returns, or else the first after it. */
export function stepOut(trace: Trace, at: number): number {
  const depth = trace.steps[at]?.depth ?? 0;
  const leaves = ({ event }: Step) => event === "return" || event === "yield";
  return nextWhere(trace, at, (step) => step.depth < depth || (step.depth === depth && leaves(step)));
}

/** The next time that the program comes to a line, going round to the start if need be. */
export function nextAtLine({ steps }: Trace, at: number, file: string, line: number): number {
  const visits = steps.flatMap((step, index) =>
    step.file === file && step.lines[0] === line && step.event !== "return" ? [index] : [],
  );
  return visits.find((index) => index > at) ?? visits[0] ?? at;
}

/** The step that entered the call which is running at `at`. A module's own code has none. */
export function callOf({ steps }: Trace, at: number): Step | undefined {
  const depth = steps[at]?.depth ?? 0;
  const entry = steps.findLast(
    (step, index) => index <= at && (step.depth < depth || (step.depth === depth && isEntry(step))),
  );
  return entry?.depth === depth ? entry : undefined;
}
