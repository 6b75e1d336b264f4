// How much two programs must share before it is more than chance. Sizes are in tokens.
import { type Fingerprints, sizeOf } from "./fingerprints.ts";

/** Below this nothing is reported: the plainest mobs has 46 in Python and 51 in TypeScript. */
export const FLOOR = 55;
/** A text of this size is never typed twice, letter for letter. */
export const ENOUGH_VERBATIM = 90;
/** This much is never chance. The wordiest honest mobs has 105. */
export const ENOUGH = 120;

/** A retouched copy has this share of the smaller program, and adds no more than so many tokens. */
const RETOUCHED = { share: 0.85, added: 60 };
/** A statement is usual if this share of the others have it, and at least so many. */
const USUAL = { share: 0.1, least: 2 };
/** So many programs show what is usual in a class of any size. */
const MAX_PEERS = 50;

/** How much of the smaller is in the other, from 0 to 1. */
export function shareOf(a: Fingerprints, b: Fingerprints): number {
  return Math.round((100 * sizeOf(a, b)) / Math.min(sizeOf(a), sizeOf(b))) / 100;
}

/** The same for programs that have the same fingerprints. */
export const shapeOf = (program: Fingerprints): string => [...program].sort((a, b) => a - b).join();

/** A sample of the different programs that solve one exercise, whatever order they come in. */
export function peersAmong(programs: readonly Fingerprints[]): Fingerprints[] {
  const distinct = [...new Map(programs.map((each) => [shapeOf(each), each]))];
  const step = Math.ceil(distinct.length / MAX_PEERS);
  distinct.sort(([a], [b]) => (a < b ? -1 : 1));
  return distinct.filter((_, at) => at % step === 0).map(([, each]) => each);
}

/**
 * Whether the two are one file, perhaps retouched. Short honest programs can be that alike too, but
 * then their statements also turn up, one here and one there, in their peers' different programs.
 */
export function isOneFile(
  a: Fingerprints,
  b: Fingerprints,
  peers: readonly Fingerprints[],
): boolean {
  const size = sizeOf(a, b);
  if (size < FLOOR || shareOf(a, b) < RETOUCHED.share) return false;
  if (Math.max(sizeOf(a), sizeOf(b)) - size > RETOUCHED.added) return false;
  if (size >= ENOUGH) return true;
  const shared = [...a].filter((each) => b.has(each));
  const others = peers.filter((peer) => sizeOf(shared, peer) < RETOUCHED.share * size);
  const usual = Math.max(USUAL.least, USUAL.share * others.length);
  const unusual = shared.filter((each) => others.filter((peer) => peer.has(each)).length < usual);
  return sizeOf(unusual) >= FLOOR;
}
