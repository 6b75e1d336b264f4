// Smaller picks make simpler values, so shrinking a law's case needs to know nothing of values: it
// only shortens and lowers the list of picks.

const MAX_TRIED = 300;

export interface Cases {
  /** Makes a case from these picks, and gives those that it used. */
  draw(picks: readonly number[]): readonly number[] | undefined;
  /** Whether that case fails too. */
  fails(): boolean;
  hasTime(): boolean;
}

function* simpler(picks: readonly number[]): Generator<readonly number[]> {
  for (const size of [picks.length >> 1, 8, 6, 5, 4, 3, 2, 1].filter(Boolean)) {
    for (let start = 0; start + size <= picks.length; start += size > 8 ? size : 1)
      yield picks.toSpliced(start, size);
  }
  for (const [at, pick] of picks.entries()) {
    const lowers = [0, 1, pick / 2, (pick * 3) / 4, (pick * 7) / 8, pick - 1].map(Math.floor);
    for (const lower of lowers.filter((each) => each >= 0 && each < pick)) {
      yield picks.with(at, lower);
      // A failure may need two values to stay equal.
      yield picks.map((each) => (each === pick ? lower : each));
    }
  }
}

function isSimpler(a: readonly number[], b: readonly number[]): boolean {
  const at = a.findIndex((pick, place) => pick !== b[place]);
  return a.length === b.length ? (a[at] ?? 0) < (b[at] ?? 0) : a.length < b.length;
}

/** Tries ever simpler cases. The last that fails is the one to show. */
export function shrink(failed: readonly number[], cases: Cases): void {
  const tried = new Set([failed.join()]);
  let [best, candidates] = [failed, simpler(failed)];
  while (tried.size < MAX_TRIED && cases.hasTime()) {
    const { value: candidate } = candidates.next();
    const used = candidate && cases.draw(candidate);
    if (!used) return;
    if (tried.has(used.join()) || !isSimpler(used, best)) continue;
    tried.add(used.join());
    if (cases.fails()) [best, candidates] = [used, simpler(used)];
  }
}
