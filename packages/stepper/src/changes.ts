import type { Box, Row, Trace } from "./trace.ts";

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

/** Past the limit of objects, one that loses its box, or gets it back, has not changed. */
const isLeftOut = (row: Row | undefined, drawn: Row | undefined) =>
  drawn?.target !== undefined && row?.text === `${drawn.text} …`;

/** How a box differs from what it `was`. */
export function changesIn(id: string, was: Box | undefined, is: Box): Change[] {
  const [earlier, later] = [keyed(was?.rows ?? []), keyed(is.rows)];
  return [...new Set([...later.keys(), ...earlier.keys()])]
    .map((key) => ({ id, before: earlier.get(key), after: later.get(key) }))
    .filter(({ before, after }) => before?.text !== after?.text || before?.target !== after?.target)
    .filter(({ before, after }) => !isLeftOut(before, after) && !isLeftOut(after, before))
    .filter(({ before }) => before?.kind !== "result");
}

/** The steps at which a box was made or changed. */
export function stepsThatChange({ steps }: Trace, id: string): number[] {
  return steps.flatMap(({ drawn }, at) => (Object.hasOwn(drawn, id) ? [at] : []));
}
