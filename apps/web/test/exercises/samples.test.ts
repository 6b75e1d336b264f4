import { site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";
import { ended, run, write } from "../harness/desk.ts";

const visit = site();

test("Run reads a sample file as it was edited in its tab", async () => {
  const page = await visit("/snowman/solve");
  await page.getByRole("radio", { name: "TypeScript" }).check();
  await page.getByRole("tab", { name: "snowman.txt" }).click();
  await write(page, "катать", "snowman.txt");
  await page.getByRole("tab", { name: "solution.ts" }).click();
  await run(page, 'import fs from "node:fs"; console.log(fs.readFileSync("snowman.txt", "utf8"))');
  expect(await ended(page)).toBe("катать\n");
});
