// A first start of Python takes seconds. So each test's profile is given the snapshot that the site
// kept in an earlier one, as a learner's is on a second visit. hosting.test.ts tries the first.
import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";

const FOLDER = fileURLToPath(new URL("../../.generated/snapshots/", import.meta.url));
mkdirSync(FOLDER, { recursive: true });

const timeOf = (name: string) => statSync(FOLDER + name, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The latest first. Each is named by its address on the site. */
const saved = () =>
  readdirSync(FOLDER)
    .filter((name) => name.startsWith("runtime-"))
    .sort((a, b) => timeOf(b) - timeOf(a));

/** The addresses of the snapshots that the site has kept in this profile. */
export function keptSnapshots(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const cache = await caches.open(`oop-lab:python:${new URL(".", location.href).pathname}`);
    return (await cache.keys()).map(({ url }) => url);
  });
}

async function give(page: Page, name: string): Promise<void> {
  const blank = { contentType: "text/html", body: '<input type="file">' };
  await page.route("**/blank", (route) => route.fulfill(blank), { times: 1 });
  await page.goto("blank");
  const input = page.locator("input");
  await input.setInputFiles(FOLDER + name);
  await input.evaluate(async ({ files }: HTMLInputElement, address) => {
    const cache = await caches.open(`oop-lab:python:${new URL(".", location.href).pathname}`);
    await cache.put(address, new Response(files?.[0]));
  }, decodeURIComponent(name));
}

async function take(page: Page): Promise<void> {
  const [address = ""] = await keptSnapshots(page);
  const name = encodeURIComponent(address.replace(/.*\/(?=runtime-)/, ""));
  if (!name || name === saved()[0]) return;
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate(async (address) => {
      const kept = (await caches.match(address)) ?? Response.error();
      const href = URL.createObjectURL(await kept.blob());
      Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
    }, address),
  ]);
  // Another worker must not find half a file, or lose the one that it has just found.
  const part = FOLDER + randomUUID();
  await download.saveAs(part);
  renameSync(part, FOLDER + name);
  for (const old of saved().slice(2)) rmSync(FOLDER + old, { force: true });
}

/** Options for `site`. */
export const RETURNING = {
  async prepare(page: Page) {
    const [latest] = saved();
    if (latest) await give(page, latest);
    return () => take(page);
  },
};
