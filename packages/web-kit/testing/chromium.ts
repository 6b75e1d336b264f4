import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** `LAB_CHROMIUM`, a browser on the PATH, or Playwright's own build if it has been installed. */
export function findChromium(): string | undefined {
  const setting = process.env.LAB_CHROMIUM;
  if (setting && !existsSync(setting)) throw new Error(`LAB_CHROMIUM names no file: ${setting}`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return setting || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error(
      "No Chromium was found. `npm test` installs one, or set LAB_CHROMIUM to its path.",
    );
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
