import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { outputOf, run } from "./harness/desk.ts";
import { RETURNING } from "./harness/returning.ts";

const visit = site(RETURNING);
const SLOW = { timeout: 600_000 };

const ECHO = `import pygame
pygame.init()
screen = pygame.display.set_mode((600, 200))
pygame.display.set_caption("<b>Echo</b>")
screen.fill("green")
while True:
    pygame.display.flip()
    event = pygame.event.wait()
    if event.type == pygame.KEYDOWN:
        print(pygame.key.name(event.key))
        screen.fill("red" if event.key != pygame.K_x else "no such colour")
    if event.type == pygame.MOUSEBUTTONDOWN:
        print(round(event.pos[0], -2), round(event.pos[1], -2))`;

const cornerOf = (canvas: Locator) =>
  canvas.evaluate((each: HTMLCanvasElement) =>
    each.getContext("2d")?.getImageData(0, 0, 1, 1).data.join(),
  );

const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 120_000 });

test("a game is played by key and by touch, and its crash marks its line", SLOW, async () => {
  const page = await visit("/mobs/solve", PHONE);
  const canvas = page.locator("canvas[data-game]");
  await run(page, ECHO);
  await page.getByText("<b>Echo</b>", { exact: true }).waitFor();
  expect(await cornerOf(canvas)).toBe("0,255,0,255");
  expect(await barriers(page)).toEqual([]);

  await page.keyboard.press("ArrowLeft");
  await page.getByRole("button", { name: "Up", exact: true }).tap();
  await page.getByRole("button", { name: "Space" }).tap();
  await canvas.tap();
  await eventually(() => outputOf(page)).toBe("left\nup\nspace\n300 100\n");
  expect(await cornerOf(canvas)).toBe("255,0,0,255");

  await page.keyboard.press("x");
  const crash = page.locator("[data-run=ended]").getByRole("alert");
  expect(await crash.textContent()).toMatch(/line 11.*ValueError: invalid color name/);

  await page.evaluate(() => Reflect.deleteProperty(WebAssembly, "Suspending"));
  await run(page, ECHO);
  await page.getByText("a program cannot wait for keys").waitFor();
  expect(await outputOf(page)).toMatch(/^right\ndown\nleft\nup\nright\n/);
  expect(await page.locator("[data-run] game-replay").count()).toBe(1);
});
