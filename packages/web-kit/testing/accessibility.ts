import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type axe from "axe-core";
import type { Page } from "playwright-core";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

declare global {
  interface Window {
    axe: typeof axe;
  }
}

/** From now on no animation ends, so `barriers` sees each one a quarter done on any machine. */
export async function holdAnimations(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

function windAnimations(): void {
  for (const animation of document.getAnimations()) {
    const { delay = 0, duration = 0 } = animation.effect?.getComputedTiming() ?? {};
    animation.currentTime = delay + Number(duration) / 4;
  }
}

/** What axe finds serious in either theme, and whether the page is wider than its window. */
export async function barriers(page: Page): Promise<string[]> {
  await page.evaluate(AXE);
  const found: string[] = [];
  for (const theme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(`html[data-theme=${theme}]`).waitFor();
    await page.evaluate(windAnimations);
    // A theme changes only colours, so the other rules run once.
    const rules = theme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
    const { violations } = await page.evaluate(
      (options) => window.axe.run({ ...options, resultTypes: ["violations"] }),
      rules,
    );
    for (const { id, impact, nodes } of violations) {
      if (impact !== "serious" && impact !== "critical") continue;
      found.push(...nodes.map((node) => `${theme}, ${id}: ${node.html}\n${node.failureSummary}`));
    }
  }
  const spills = await page.evaluate(
    () => document.documentElement.scrollWidth > window.innerWidth,
  );
  return spills ? [...found, "The page scrolls sideways"] : found;
}
