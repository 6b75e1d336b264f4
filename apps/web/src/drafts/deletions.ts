import type { Version } from "@lab/gradebook/drafts";

/** A deletion is large from this many characters, spaces aside, */
const LARGE = 100;
/** or from this many if they are half of the text. */
const LARGE_FOR_SHORT_TEXT = 20;

/** How much of `before` is gone from `after`, when one stretch of it was edited. */
function lost(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail;
}

function isLarge(before: string, after: string): boolean {
  // Indenting a block loses nothing.
  const [was, is] = [before.replace(/\s/g, ""), after.replace(/\s/g, "")];
  return lost(was, is) >= Math.min(LARGE, Math.max(LARGE_FOR_SHORT_TEXT, was.length / 2));
}

/** Watches typing for a large deletion, whether it takes one key or a Backspace held down. */
export class Deletions {
  /** Where the deleting began, and the text that it has come to. */
  #run: { readonly version: Version; readonly from: string; readonly to: string } | undefined;

  /** Takes an edit to one file of `version`, and gives the version to keep, if there is one. */
  toKeep(version: Version, before: string, after: string): Version | undefined {
    const start = this.#run?.to === before ? this.#run : { version, from: before };
    this.#run = after.length < before.length ? { ...start, to: after } : undefined;
    return isLarge(start.from, after) ? start.version : undefined;
  }
}
