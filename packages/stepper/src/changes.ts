import { type Box, type Picture, pictureAt, type Row, type Trace } from "./trace.ts";

/** A row that a step added, replaced or removed. */
export interface Change {
  /** Its box. */
  readonly id: string;
  readonly before?: Row | undefined;
  readonly after?: Row | undefined;
}

/** Rows by what makes each the same row from step to step. */
function keyed(rows: readonly Row[]): Map<string, Row> {
  const found = new Map<string, Row>();
  for (const row of rows) {
    let key = row.kind === "member" ? `${row.text} ${row.target}` : `${row.kind} ${row.name}`;
    while (found.has(key)) key += "'";
    found.set(key, row);
  }
  return found;
}

function changesIn(id: string, was: Box | undefined, is: Box): Change[] {
  const [earlier, later] = [keyed(was?.rows ?? []), keyed(is.rows)];
  return [...new Set([...later.keys(), ...earlier.keys()])]
    .map((key) => ({ id, before: earlier.get(key), after: later.get(key) }))
    .filter(({ before, after }) => before?.text !== after?.text || before?.target !== after?.target)
    .filter(({ before }) => before?.kind !== "result");
}

/**
 * What differs from the step before: the boxes that are new, and the rows of the others.
 * The first step has nothing to differ from.
 */
export function changesAt(trace: Trace, at: number): { made: Set<string>; rows: Change[] } {
  const step = trace.steps[at];
  if (!step || at === 0) return { made: new Set(), rows: [] };
  const before: Picture = pictureAt(trace, at - 1);
  // A call's box may be in the place of one that has just ended.
  const entered = step.event === "call" || step.event === "resume" ? step.frames.at(-1) : undefined;
  const isNew = (id: string, { title }: Box) => id === entered || before.get(id)?.title !== title;
  const drawn = Object.entries(step.drawn);
  return {
    made: new Set(drawn.filter(([id, box]) => isNew(id, box)).map(([id]) => id)),
    rows: drawn.flatMap(([id, box]) => (isNew(id, box) ? [] : changesIn(id, before.get(id), box))),
  };
}

/** The steps at which a box was made or changed. */
export function stepsThatChange({ steps }: Trace, id: string): number[] {
  return steps.flatMap(({ drawn }, at) => (Object.hasOwn(drawn, id) ? [at] : []));
}
