import { type Browser, chromium } from "playwright-core";
import { findChromium } from "./find-chromium.js";

export async function launchChromium(...flags: string[]): Promise<Browser> {
  const executablePath = await findChromium();
  if (!executablePath)
    throw new Error(
      "No Chromium was found. `npm test` installs one, or set LAB_CHROMIUM to its path.",
    );
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}
