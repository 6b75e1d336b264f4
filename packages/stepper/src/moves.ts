import type { Step, Trace } from "./trace.ts";

function nextWhere({ steps }: Trace, at: number, isWanted: (step: Step) => boolean): number {
  const found = steps.findIndex((step, index) => index > at && isWanted(step));
  return found < 0 ? steps.length - 1 : found;
}

const isEntry = ({ event }: Step) => event === "call" || event === "resume";
const isExit = ({ event }: Step) => event === "return" || event === "yield";

/** The depth of the call that goes on after a step. */
const depthAfter = (step: Step | undefined) => (step ? step.depth - Number(isExit(step)) : 0);

/** The next step that is not inside a call which this one makes. */
export function stepOver(trace: Trace, at: number): number {
  const depth = depthAfter(trace.steps[at]);
  return nextWhere(trace, at, (step) => step.depth <= depth);
}

/** The step at which the current call returns, or else the first after it. */
export function stepOut(trace: Trace, at: number): number {
  const depth = depthAfter(trace.steps[at]);
  return nextWhere(trace, at, (step) => depthAfter(step) < depth);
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
