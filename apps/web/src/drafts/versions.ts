// How a draft changes, and which of its earlier versions it keeps.
import type { Draft, Version, Work } from "@lab/gradebook/drafts";

const MAX_EARLIER = 20;
/** The history's share of storage, in characters. A browser gives a site about five million. */
const MAX_EARLIER_SIZE = 300_000;

/** The files alone, without when they were saved or what came before. */
export function workOf({ source, entry, files = {} }: Work): Work {
  return { source, ...(entry && { entry }), ...(Object.keys(files).length > 0 && { files }) };
}

export function isSameWork(a: Work, b: Work): boolean {
  return a.source === b.source && JSON.stringify(workOf(a)) === JSON.stringify(workOf(b));
}

export const versionOf = (draft: Version): Version => ({
  ...workOf(draft),
  savedAt: draft.savedAt,
});

const newestFirst = (a: Version, b: Version) => Date.parse(b.savedAt) - Date.parse(a.savedAt);

/** The draft after its files were typed over. */
export function edited(draft: Draft | undefined, work: Work): Draft {
  const { earlier = [], best = 0 } = draft ?? {};
  return { ...workOf(work), savedAt: new Date().toISOString(), earlier, best };
}

/** The oldest versions make room for the rest, but never the first or the latest that passed. */
function bounded(versions: readonly Version[]): Version[] {
  const pass = versions.find(({ passed }) => passed);
  let size = 0;
  return versions.filter((version, at) => {
    size += JSON.stringify(version).length;
    return at === 0 || version === pass || (at < MAX_EARLIER && size <= MAX_EARLIER_SIZE);
  });
}

/** The draft with `first` at the head of its history, and with `others` in their places. */
export function keeping(draft: Draft, first: Version, others: readonly Version[] = []): Draft {
  const all = [first, ...[...others, ...draft.earlier].sort(newestFirst)];
  const distinct = all.filter((version) => {
    const same = all.filter((other) => isSameWork(other, version));
    const pass = same.find(({ passed }) => passed);
    return pass ? version === pass : version === same[0] && !isSameWork(version, draft);
  });
  return { ...draft, earlier: bounded(distinct) };
}

/** `next`, with all of `previous` kept among its earlier versions. */
export function replacing(previous: Draft | undefined, next: Draft): Draft {
  if (!previous) return next;
  const best = Math.max(previous.best, next.best);
  return { ...keeping(next, versionOf(previous), previous.earlier), best };
}

export const isNewer = (a: Version, b: Version): boolean => newestFirst(a, b) < 0;
