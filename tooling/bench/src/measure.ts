/** How long a piece of work took, and what it gave. */
export interface Timing<T> {
  readonly ms: number;
  readonly answer: T;
}

type Work<T> = () => T | Promise<T>;

export async function time<T>(work: Work<T>): Promise<Timing<T>> {
  globalThis.gc?.();
  const start = performance.now();
  const answer = await work();
  return { ms: performance.now() - start, answer };
}

/** Runs the two in turn, so that a busy moment slows both, and keeps the best round of each. */
export async function race<A, B>(
  first: Work<A>,
  second: Work<B>,
  rounds = 5,
): Promise<[Timing<A>, Timing<B>]> {
  const faster = <T>(a: Timing<T>, b: Timing<T>) => (a.ms <= b.ms ? a : b);
  let best: [Timing<A>, Timing<B>] = [await time(first), await time(second)];
  for (let round = 1; round < rounds; round++) {
    best = [faster(best[0], await time(first)), faster(best[1], await time(second))];
  }
  return best;
}
