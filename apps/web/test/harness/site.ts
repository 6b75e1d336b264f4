import { fileURLToPath } from "node:url";
import { serve } from "@lab/launcher/serve";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** Only a guard against a hang. */
const PATIENCE_MS = 120_000;

/**
 * Serves the production build under a sub-path for one test file. Each call of the result opens a
 * route in a fresh profile. An uncaught error, or a request outside the site, fails the test.
 */
export function site(): (route: string, options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve(DIST, { base: "/school/oop/" });
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  return async (route, options) => {
    const context = await browser.newContext({
      baseURL: server.url,
      locale: "en-GB",
      viewport: { width: 1360, height: 900 },
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults: string[] = [];
    const home = options?.baseURL ?? server.url;
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      const url = request.url();
      if (/^(http|ws)/.test(url) && !url.startsWith(home)) faults.push(`Asked for ${url}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(`#${route}`);
    await settled(page);
    return page;
  };
}

/** Waits until every part of the page has loaded. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(
    () => document.querySelector("h1") && !document.querySelector("[aria-busy=true]"),
  );
}
