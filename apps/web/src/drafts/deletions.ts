import type { Version } from "@lab/gradebook/drafts";

/** A deletion is large from this many characters, */
const LARGE = 100;
/** or from this many if they are half of the text. */
const LARGE_FOR_SHORT_TEXT = 20;

/** Spaces do not count, so indenting a block loses nothing. */
const inkOf = (text: string) => text.replace(/\s/g, "");

/** How much of `before` is gone from `after`, when one stretch of it was edited. */
function lostFrom(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail;
}

/** Edits in a row, each of which shortened the text. */
interface Run {
  /** What there was before the first, and the size of its text. */
  readonly version: Version;
  readonly size: number;
  readonly lost: number;
  readonly text: string;
}

/** Watches typing for a large deletion, whether it takes one key or a Backspace held down. */
export class Deletions {
  #run: Run | undefined;

  /** Takes an edit to one file of `version`, and gives the version to keep, if there is one. */
  toKeep(version: Version, before: string, after: string): Version | undefined {
    const [was, is] = [inkOf(before), inkOf(after)];
    const run = this.#run?.text === before ? this.#run : { version, size: was.length, lost: 0 };
    const lost = run.lost + lostFrom(was, is);
    this.#run = after.length < before.length ? { ...run, lost, text: after } : undefined;
    const isLarge = lost >= Math.min(LARGE, Math.max(LARGE_FOR_SHORT_TEXT, run.size / 2));
    return isLarge ? run.version : undefined;
  }
}
