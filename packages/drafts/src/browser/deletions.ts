import type { Version } from "../draft.ts";

/** A deletion is large from this many characters, */
const LARGE = 100;
/** or from this many if they are half of the text. */
const LARGE_FOR_SHORT_TEXT = 20;

/** Spaces do not count, so indenting a block loses nothing. */
const withoutSpaces = (text: string) => text.replace(/\s/g, "");

/** How much of `before` is gone from `after`, when one stretch of it was edited. */
function lostFrom(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail;
}

/** Edits in a row, none of which added anything. */
interface Run {
  /** What there was before the first. */
  readonly version: Version;
  /** How much must go for that to be kept. */
  readonly large: number;
  readonly lost: number;
  /** What the last edit left. */
  readonly text: string;
}

/** Watches typing for a large deletion, whether it takes one key or a Backspace held down. */
export class Deletions {
  #run: Run | undefined;

  /** Takes an edit to one file of `version`. Gives the version to keep, once for a whole run. */
  toKeep(version: Version, before: string, after: string): Version | undefined {
    const [was, is] = [withoutSpaces(before), withoutSpaces(after)];
    const large = Math.min(LARGE, Math.max(LARGE_FOR_SHORT_TEXT, was.length / 2));
    const run = this.#run?.text === before ? this.#run : { version, large, lost: 0 };
    const gone = lostFrom(was, is);
    const lost = run.lost + gone;
    this.#run = was.length - gone === is.length ? { ...run, lost, text: after } : undefined;
    return run.lost < run.large && lost >= run.large ? run.version : undefined;
  }

  /** The next edit begins a run of its own. */
  end(): void {
    this.#run = undefined;
  }
}
