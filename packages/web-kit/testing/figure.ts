import type { Page } from "playwright-core";

/** The value under a label, on a scoreboard or among a playground's figures. */
export function figure(page: Page, label: string): Promise<string | null> {
  return page.locator(`dt:text-is("${label}") + dd`).textContent();
}
