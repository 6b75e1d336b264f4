import { hastyBot, SnowGame } from "@lab/snow";
import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { takeClock } from "@lab/web-kit/testing/clock.ts";
import { figure } from "@lab/web-kit/testing/figure.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();

/** With this for every random number no flake ever forms, and the field is always the same. */
const CALM = 0.9;

test("tapping the arrows along the shortest way brings Masha all seven flowers", async () => {
  const page = await visit("/snow", PHONE);
  await page.evaluate(`Math.random = () => ${CALM}`);
  await page.getByRole("radio", { name: "Blizzard" }).check();
  const play = await takeClock(page);
  const twin = new SnowGame(() => CALM, "hard");
  while (!twin.isOver) {
    const arrow = hastyBot(twin);
    twin.step(arrow, 0);
    twin.step(undefined, 1);
    await page.getByRole("button", { name: new RegExp(`^${arrow}$`, "i") }).dispatchEvent("click");
    await play(1);
  }
  await expect
    .poll(() => page.getByRole("status").textContent())
    .toBe("You win! Masha gets 7 flowers");
  expect(Number(await figure(page, "Score"))).toBeGreaterThan(700);
});

test("a held arrow leads out from under the roof, where the snow freezes flowers", async () => {
  const page = await visit("/snow", PHONE);
  // The Park–Miller generator, so that it is the same snow each time.
  await page.evaluate(
    "{ let n = 7; Math.random = () => (n = (n * 16807) % 2147483647) / 2147483647; }",
  );
  await page.getByRole("radio", { name: "Blizzard" }).check();
  const play = await takeClock(page);
  await page.getByRole("button", { name: "Right" }).hover();
  await page.mouse.down();
  await play(60);
  await expect.poll(async () => Number(await figure(page, "Flowers"))).toBeLessThan(7);
});

test("it is accessible on a desk, and on a phone in Russian", async () => {
  expect(await barriers(await visit("/snow"))).toEqual([]);
  expect(await barriers(await visit("/snow", { ...PHONE, locale: "ru" }))).toEqual([]);
});
