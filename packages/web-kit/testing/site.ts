import { serve } from "@lab/launcher/serve";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";
import { settled } from "./settled.ts";

declare module "vitest" {
  interface ProvidedContext {
    site: string;
  }
}

/** The whole site in the app's tests, and one playground in an exercise's. */
export const DIST = inject("site");
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** Only a guard against a hang. */
const PATIENCE_MS = 120_000;

interface Options extends BrowserContextOptions {
  /** Python never arrives, which saves the seconds that the solve page spends on starting it. */
  readonly withoutPython?: boolean;
}

interface Tab {
  readonly page: Page;
  /** Uncaught errors, and requests outside the site, since they were last taken. */
  readonly faults: string[];
}

/** Serves the production build under a sub-path for one test file, and opens fresh profiles on it. */
function tabs(): (options?: Options) => Promise<Tab> {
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

  return async ({ withoutPython, ...options } = {}) => {
    const context = await browser.newContext({
      baseURL: server.url,
      locale: "en-GB",
      viewport: { width: 1360, height: 900 },
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    if (withoutPython) await context.route("**/pyodide.asm.wasm", () => undefined);
    const faults: string[] = [];
    const home = options.baseURL ?? server.url;
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      const url = request.url();
      if (/^(http|ws)/.test(url) && !url.startsWith(home)) faults.push(`Asked for ${url}`);
    });
    return { page: await context.newPage(), faults };
  };
}

/**
 * Each call of the result opens a route of the site in a fresh profile. An uncaught error, or a
 * request outside the site, fails the test. A call's options add to the `usual` ones.
 */
export function site(usual?: Options): (route: string, options?: Options) => Promise<Page> {
  const openTab = tabs();
  return async (route, options) => {
    const { page, faults } = await openTab({ ...usual, ...options });
    onTestFinished(async () => {
      await page.context().close();
      expect(faults).toEqual([]);
    });
    await page.goto(`#${route}`);
    await settled(page);
    return page;
  };
}

/** As `site`, but the file's tests take turns in one tab, where Python starts only once. */
export function siteInOneTab(options?: BrowserContextOptions): (route: string) => Promise<Page> {
  const openTab = tabs();
  let tab: Tab | undefined;
  return async (route) => {
    tab ??= await openTab(options);
    const { page, faults } = tab;
    onTestFinished(() => expect(faults.splice(0)).toEqual([]));
    const [old] = await page.locator("h1").elementHandles();
    await page.goto(`#${route}`);
    await old?.waitForElementState("hidden");
    await settled(page);
    return page;
  };
}
