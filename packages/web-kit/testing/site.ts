import { serve } from "@lab/launcher/serve";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, inject, onTestFinished, test } from "vitest";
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

/** A test's page is gone before the work of optimising its code would be repaid. */
const UNOPTIMISED = "--js-flags=--no-turbofan --no-maglev --wasm-tiering-budget=60000000";

interface Options extends BrowserContextOptions {
  /** Python never arrives, which saves the seconds that the solve page spends on starting it. */
  readonly withoutPython?: boolean;
  /** Fills the profile before its first visit. What it gives is called before the profile goes. */
  readonly prepare?: (page: Page) => Promise<() => Promise<void>>;
}

interface Tab {
  readonly page: Page;
  /** Uncaught errors, and requests outside the site, since they were last taken. */
  readonly faults: string[];
  close(): Promise<void>;
}

/** A browser, and the production build under a sub-path, for all the files that a worker runs. */
// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
const worker = test.extend("shared", { scope: "worker" }, async ({}, { onCleanup }) => {
  const server = await serve(DIST, { base: "/school/oop/" });
  const browser = await launchChromium(UNOPTIMISED);
  onCleanup(() => browser.close().finally(server.close));
  return { browser, url: server.url };
});

/** Opens fresh profiles on the site. */
function tabs(): (options?: Options) => Promise<Tab> {
  let browser: Browser;
  let url: string;
  worker.beforeAll(({ shared }) => {
    ({ browser, url } = shared);
  });

  return async ({ withoutPython, prepare, ...options } = {}) => {
    const context = await browser.newContext({
      baseURL: url,
      locale: "en-GB",
      viewport: { width: 1360, height: 900 },
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    if (withoutPython) await context.route("**/runtime-*/py*", () => undefined);
    const faults: string[] = [];
    const home = options.baseURL ?? url;
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      const asked = request.url();
      if (/^(http|ws)/.test(asked) && !asked.startsWith(home)) faults.push(`Asked for ${asked}`);
    });
    const page = await context.newPage();
    const finish = withoutPython ? undefined : await prepare?.(page);
    const close = async () => {
      await finish?.();
      await context.close();
    };
    return { page, faults, close };
  };
}

async function turnTo(page: Page, route: string): Promise<void> {
  const [old] = await page.locator("h1").elementHandles();
  await page.goto(`#${route}`);
  await old?.waitForElementState("hidden");
  await settled(page);
}

/**
 * Each call of the result opens a route of the site in a fresh profile. An uncaught error, or a
 * request outside the site, fails the test. A call's options add to the `usual` ones.
 */
export function site(usual?: Options): (route: string, options?: Options) => Promise<Page> {
  const openTab = tabs();
  return async (route, options) => {
    const { page, faults, close } = await openTab({ ...usual, ...options });
    onTestFinished(async () => {
      await close();
      expect(faults).toEqual([]);
    });
    await turnTo(page, route);
    return page;
  };
}

/**
 * As `site`, but the file's tests take turns in one tab, where each language starts only once. A
 * test finds the drafts and the preferences that the one before it left.
 */
export function siteInOneTab(options?: Options): (route: string) => Promise<Page> {
  const openTab = tabs();
  let tab: Tab | undefined;
  afterAll(() => tab?.close());
  return async (route) => {
    tab ??= await openTab(options);
    const { page, faults } = tab;
    onTestFinished(() => expect(faults.splice(0)).toEqual([]));
    if (page.url().endsWith(`#${route}`)) await turnTo(page, "/");
    await turnTo(page, route);
    return page;
  };
}
