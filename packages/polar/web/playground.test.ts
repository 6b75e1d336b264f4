import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/polar"));

test("the sum follows a point that is dragged, or moved by the arrow keys", async () => {
  const { page, playground, shown } = await open();
  // Two equal vectors 120° apart make a third between them.
  await shown("status").toBe("a + b = (r = 3, φ = 75)");
  const point = (name: string) => playground.getByRole("slider", { name });
  await point("Point b").dragTo(point("Point a"));
  await shown("status").toBe("a + b = (r = 6, φ = 15)");
  expect(await playground.textContent()).toContain("a == b: True");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowDown"]) await point("Point a").press(key);
  await expect.poll(() => point("Point a").getAttribute("aria-valuetext")).toBe("(r = 2, φ = 45)");
  expect(await barriers(page)).toEqual([]);
});

test("opposite points sum to the pole, and a negative distance is refused", async () => {
  const { playground, press, shown } = await open();
  const r = playground.getByRole("textbox", { name: "r" }).first();
  await r.fill("2,5");
  await playground.getByRole("textbox", { name: "φ" }).first().fill("30°");
  await press("Put b opposite a");
  await shown("status").toBe("a + b = (r = 0, φ = 0)");
  for (const typed of ["-1", "0x10", "0b1", "Infinity", "1e308"]) {
    await r.fill(typed);
    await shown("alert").toBe(`found "${typed}", expected a distance from 0 to 1e300`);
  }
  await shown("status").toBe("a + b = ?");
});

test("the statements' examples give their answers", async () => {
  const { playground, shown } = await open();
  async function enter(...numbers: number[]) {
    for (const [at, number] of numbers.entries())
      await playground.getByRole("textbox").nth(at).fill(String(number));
  }
  await enter(1, 0, 1, 90);
  await shown("status").toMatch(/r = 1\.41\d*, φ = 45\)/);
  await enter(3, 180, 4, 90);
  await shown("status").toMatch(/r = 5, φ = 126\.8/);
  for (const equal of [
    [1, 120, 1, 480],
    [0, 30, 0, 75],
  ]) {
    await enter(...equal);
    await playground.getByText("a == b: True").waitFor();
  }
});

test("it is accessible on a phone, in Russian", async () => {
  expect(await barriers(await visit("/polar", { ...PHONE, locale: "ru" }))).toEqual([]);
});
