import { randomBytes } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { budget } from "../build/budget.ts";

async function buildWith(script: string) {
  const root = await mkdtemp(join(tmpdir(), "lab-budget-"));
  onTestFinished(() => rm(root, { recursive: true }));
  await writeFile(join(root, "index.html"), `<script type="module">${script}</script>`);
  await writeFile(join(root, "heavy.js"), `console.log("${randomBytes(20_000).toString("hex")}");`);
  await build({ root, configFile: false, logLevel: "silent", plugins: [budget(10_000)] });
}

test("the build fails on a heavy script that the page loads at once, but not on a lazy one", async () => {
  await expect(buildWith('import "./heavy.js";')).rejects.toThrow("the limit is 10000");
  await expect(buildWith('onclick = () => import("./heavy.js");')).resolves.toBeUndefined();
});
