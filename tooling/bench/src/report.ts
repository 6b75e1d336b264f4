import { deepStrictEqual } from "node:assert/strict";
import { race } from "./measure.ts";

/** What a ratio must be. */
export type Target = { readonly atLeast: number } | { readonly atMost: number };

/** Three significant digits. */
export function figure(value: number): string {
  return String(Number(value.toPrecision(3)));
}

/** Prints a ratio beside its target. A miss makes the run fail. */
export function report(what: string, ratio: number, target: Target, detail: string): void {
  const [met, wanted] =
    "atLeast" in target
      ? [ratio >= target.atLeast, `at least ${figure(target.atLeast)}`]
      : [ratio <= target.atMost, `at most ${figure(target.atMost)}`];
  console.log(`  ${met ? "met " : "MISS"}  ${what}: ${figure(ratio)}× (${wanted}; ${detail})`);
  if (!met) process.exitCode = 1;
}

/** Races our work against a peer's, checks that the answers agree, and reports the speed-up. */
export async function besidePeer<T>(
  what: string,
  contest: {
    ours: () => T | Promise<T>;
    peer: () => T | Promise<T>;
    atLeast: number;
    rounds?: number;
  },
): Promise<void> {
  const [ours, peer] = await race(contest.ours, contest.peer, contest.rounds);
  deepStrictEqual(ours.answer, peer.answer, `${what}: the answers differ`);
  const detail = `${figure(ours.ms)} ms beside ${figure(peer.ms)} ms`;
  report(what, peer.ms / ours.ms, { atLeast: contest.atLeast }, detail);
}
