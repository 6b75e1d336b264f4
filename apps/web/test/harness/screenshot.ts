// `pnpm screenshot FOLDER ROUTE...`: the built site's pages, wide and narrow, light and dark.
import { join } from "node:path";
import { serve } from "@lab/launcher/serve";
import { launchChromium } from "@lab/web-kit/testing/chromium.ts";
import { settled } from "@lab/web-kit/testing/settled.ts";

const LOOKS = [
  { name: "wide-light", width: 1360, colorScheme: "light", locale: "en" },
  { name: "wide-dark", width: 1360, colorScheme: "dark", locale: "ru" },
  { name: "narrow-light", width: 375, colorScheme: "light", locale: "ru" },
  { name: "narrow-dark", width: 375, colorScheme: "dark", locale: "en" },
] as const;

const [folder, ...routes] = process.argv.slice(2);
if (!folder || routes.length === 0) throw new Error("Usage: pnpm screenshot FOLDER ROUTE...");

const server = await serve("dist");
const browser = await launchChromium();
try {
  for (const route of routes) {
    for (const { name, width, ...look } of LOOKS) {
      const page = await browser.newPage({
        ...look,
        viewport: { width, height: 860 },
        reducedMotion: "reduce",
        serviceWorkers: "block",
      });
      await page.goto(`${server.url}#${route}`);
      await settled(page);
      // A statement's code is coloured by a script that comes later.
      await page.waitForLoadState("networkidle");
      const path = join(folder, `${route.slice(1).replaceAll("/", "-") || "home"}-${name}.png`);
      await page.screenshot({ path, fullPage: true });
      await page.close();
      console.log(path);
    }
  }
} finally {
  await browser.close();
  server.close();
}
