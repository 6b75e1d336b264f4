import { site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";
import { editorOf, write } from "./harness/desk.ts";

const visit = site({ withoutPython: true });

test("a type error is underlined, is read out at the caret, and goes when it is put right", async () => {
  const page = await visit("/mobs/solve");
  const underlined = page.locator(".cm-lintRange-warning");
  await page.getByRole("radio", { name: "TypeScript" }).check();
  await write(page, 'const health: number = "<b>20</b>";');
  await expect.poll(() => underlined.allTextContents(), { timeout: 60_000 }).toEqual(["health"]);
  expect(await page.locator(".cm-problemText").textContent()).toBe(
    "Type 'string' is not assignable to type 'number'.",
  );
  await editorOf(page).press("Home");
  await page.keyboard.type("// ");
  await underlined.waitFor({ state: "detached" });
});
