import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { takeClock } from "@lab/web-kit/testing/clock.ts";
import { figure } from "@lab/web-kit/testing/figure.ts";
import { isInView, SIDEWAYS } from "@lab/web-kit/testing/in-view.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();

test("keys steer, pause and restart by their places, and only within the game", async () => {
  const page = await visit("/pacman");
  const play = await takeClock(page);
  const field = page.getByRole("application");
  const score = () => figure(page, "Score");
  await page.keyboard.press("ArrowLeft");
  await play(1);
  expect(await score()).toBe("0");

  await field.focus();
  await field.dispatchEvent("keydown", { code: "KeyA", key: "ф" });
  await field.press("p");
  await play(1);
  expect(await page.getByRole("status").textContent()).toBe("Paused");
  expect(await score()).toBe("0");

  await field.press("p");
  await play(1);
  // Six dots lie between the start and the wall on its left.
  await expect.poll(score).toBe("60");
  await field.press("r");
  await expect.poll(score).toBe("0");
});

test("a hidden tab pauses the game, and so does leaving it", async () => {
  const page = await visit("/pacman");
  await takeClock(page);
  const status = () => page.getByRole("status").textContent();
  await page.getByRole("application").press("ArrowLeft");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(status).toBe("Paused");
  await page.keyboard.press("ArrowRight");
  await expect.poll(status).toBe("");
  await page.keyboard.press("Shift+Tab");
  await expect.poll(status).toBe("Paused");
});

test("after the statement's game is chosen, an arrow starts it, and uneaten pellets pile up", async () => {
  const page = await visit("/pacman");
  await page.getByRole("radio", { name: "As in the statement" }).check();
  const play = await takeClock(page);
  await page.keyboard.press("ArrowLeft");
  await play(40);
  await expect.poll(() => page.getByRole("status").textContent()).toMatch(/piled up$/);
  expect(await figure(page, "On the field")).toBe("8");
});

test("on a phone it is sharp, and a swipe steers", async () => {
  const page = await visit("/pacman", { ...PHONE, deviceScaleFactor: 3 });
  const canvas = page.locator("canvas").last();
  const density = (element: HTMLCanvasElement) => element.width / element.clientWidth;
  await expect.poll(() => canvas.evaluate(density)).toBeCloseTo(3, 1);
  const play = await takeClock(page);
  await canvas.dragTo(canvas, {
    sourcePosition: { x: 200, y: 50 },
    targetPosition: { x: 100, y: 55 },
  });
  await play(1);
  await expect.poll(() => figure(page, "Score")).toBe("60");
});

test("on a phone that is held sideways, the score, the field and the pad come into view", async () => {
  const page = await visit("/pacman", SIDEWAYS);
  for (const mode of ["Maze", "As in the statement"]) {
    await page.getByRole("radio", { name: mode }).check();
    const parts = [
      page.getByText("Score"),
      page.getByRole("application"),
      page.getByRole("button", { name: "Down" }),
    ];
    await page.getByRole("application").focus();
    await page.evaluate(() => scrollTo(0, 0));
    await page.keyboard.press("ArrowLeft");
    for (const part of parts) await expect.poll(() => isInView(part)).toBe(true);
  }
});

test("it is accessible on a desk, and on a phone in Russian", async () => {
  expect(await barriers(await visit("/pacman"))).toEqual([]);
  expect(await barriers(await visit("/pacman", { ...PHONE, locale: "ru" }))).toEqual([]);
});
