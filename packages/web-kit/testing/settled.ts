import type { Page } from "playwright-core";

/** Waits until every part of the page has loaded. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(
    () => document.querySelector("h1") && !document.querySelector("[aria-busy=true]"),
  );
}
