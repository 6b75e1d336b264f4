import type { Locator, Page } from "playwright-core";

/** Opens a file through the "Open" button within `place`. */
export function openFile(place: Locator, name: string, content: string | Buffer): Promise<void> {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  return place.locator("input[type=file]").setInputFiles(file);
}

/** The value under a label, on a scoreboard or among a playground's figures. */
export function figure(page: Page, label: string): Promise<string | null> {
  return page.locator(`dt:text-is("${label}") + dd`).textContent();
}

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
