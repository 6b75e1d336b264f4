import type { Page } from "playwright-core";

/** Stops the page's clock, and gives a way to play so many seconds, at a frame a second. */
export async function takeClock(page: Page): Promise<(seconds: number) => Promise<void>> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  return async (seconds) => {
    // A game's first frame only starts its clock.
    await page.clock.runFor(16);
    for (let second = 0; second < seconds; second++) await page.clock.fastForward(1000);
  };
}
