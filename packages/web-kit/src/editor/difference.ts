import { diff } from "@codemirror/merge";
import { ChangeSet, type Text } from "@codemirror/state";

/** Past this effort, what still differs is replaced in one piece. */
const EFFORT = { scanLimit: 500, timeout: 50 };

/** The edits that turn one text into another, so that a caret or a mark can keep its place. */
export function difference(from: Text, to: Text): ChangeSet {
  const edits = diff(from.toString(), to.toString(), EFFORT).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: to.slice(fromB, toB),
  }));
  return ChangeSet.of(edits, from.length);
}
