import type { Builder, Summary } from "@lab/snowman";

const MOST_SNOWMEN = 7;

/** What there is to draw of a builder's work: the newest snowmen, and the ball in hand. */
export interface Scene {
  readonly summary: Summary;
  readonly ball: number | undefined;
  readonly snowmen: readonly {
    readonly number: number;
    readonly height: number;
    readonly width: number;
    /** From the base up. */
    readonly radii: readonly number[];
  }[];
}

export function sceneOf({ snowmen, ball, summary }: Builder): Scene {
  const skipped = Math.max(0, snowmen.length - MOST_SNOWMEN);
  return {
    summary,
    ball: ball?.radius,
    snowmen: snowmen.slice(skipped).map(({ height, width, balls }, index) => ({
      number: skipped + index + 1,
      height,
      width,
      radii: balls.map(({ radius }) => radius),
    })),
  };
}
