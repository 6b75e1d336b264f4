import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell comes first: it does the same work in half the processor time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/**
 * `LAB_CHROMIUM`, a browser on the PATH, or Playwright's own build if it has been installed.
 * @returns {Promise<string | undefined>}
 */
export async function findChromium() {
  const setting = process.env.LAB_CHROMIUM;
  if (setting && !existsSync(setting)) throw new Error(`LAB_CHROMIUM names no file: ${setting}`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = setting || onPath.find(existsSync);
  if (found) return found;
  // Every `npm test` looks for the browser, and Playwright takes a second to load.
  const own = (await import("playwright-core")).chromium.executablePath();
  return existsSync(own) ? own : undefined;
}
