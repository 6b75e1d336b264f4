/** One bar in the chart of scores. */
export interface Bin {
  readonly label: string;
  readonly count: number;
}

const MAX_POINT_BINS = 12;

/** Whether a scale is short enough to have a bar for each point. */
export const isShort = (outOf: number) =>
  Number.isInteger(outOf) && outOf > 0 && outOf <= MAX_POINT_BINS;

/** Counts shares, which are from 0 to 1, in so many `steps`. Full marks have a bar of their own. */
export function binsOf(
  shares: readonly number[],
  steps: number,
  labelOf: (step: number) => string,
): Bin[] {
  const places = shares.map((share) => Math.floor(share * steps + 1e-9));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    label: labelOf(step),
    count: places.filter((place) => place === step).length,
  }));
}
