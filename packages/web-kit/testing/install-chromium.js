import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./find-chromium.js";

const DEBIAN =
  "apt-get update -q && apt-get install -qy --no-install-recommends chromium-headless-shell";
const PLAYWRIGHT = "playwright-core install --no-shell chromium";

// Without a browser the tests fail: they are never skipped.
const hasApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
for (const command of hasApt ? [DEBIAN, PLAYWRIGHT] : [PLAYWRIGHT]) {
  if (await findChromium()) break;
  console.error(`The browser tests need Chromium. Running: ${command}`);
  try {
    execSync(command, {
      stdio: ["ignore", 2, 2],
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  } catch {
    // The command has said why, and the next may do better.
  }
}
if (!(await findChromium()))
  throw new Error("Could not install Chromium. Set LAB_CHROMIUM to its path.");
