import { barriers, holdAnimations } from "@lab/web-kit/testing/accessibility.ts";
import { openFile } from "@lab/web-kit/testing/files.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { settled } from "@lab/web-kit/testing/settled.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/bouquet"));

const flower = (name: string, price: string) =>
  `Цветок:\r\n\tназвание: ${name}\r\n\tцвет: фиолетовый\r\n\tраспустился: нет\r\n\tцена: ${price}\r\n`;

test("the sample gives seven asters, and the order can be changed", async () => {
  const { playground, shown } = await open();
  await shown("status").toBe(`The dearest bouquet: Астра, ${80 + 80 + 75 + 70 + 70 + 95 + 90} ₽`);
  expect(await playground.getByRole("listitem").count()).toBe(7);

  await playground.getByLabel("Colour").selectOption("синий");
  await shown("status").toMatch(/^No such bouquet/);
  await playground.getByRole("slider", { name: "Flowers" }).fill("1");
  await playground.getByRole("slider", { name: "Unopened" }).fill("0");
  await shown("status").toMatch(/^The dearest bouquet: Василёк/);
});

test("a stock saved in UTF-16 is read, and its names stay text", async () => {
  const { playground, shown } = await open();
  const stock = (count: number) =>
    Buffer.from(`\ufeff${flower("<i>Ирис</i>", "10,50").repeat(count)}`, "utf16le");
  await openFile(playground, "four.txt", stock(4));
  await shown("status").toMatch(/in this colour: 3$/);
  await openFile(playground, "seven.txt", stock(7));
  await shown("status").toBe("The dearest bouquet: <i>Ирис</i>, 73.50 ₽");
});

test("it is accessible on a desk, and on a phone in Russian", async () => {
  expect(await barriers(await visit("/bouquet"))).toEqual([]);
  expect(await barriers(await visit("/bouquet", { ...PHONE, locale: "ru" }))).toEqual([]);
});

test("with animations on, its text is legible while a stock is read, refused and put right", async () => {
  const { page, playground, press, shown } = playgroundOn(
    await visit("/", { reducedMotion: "no-preference" }),
  );
  await holdAnimations(page);
  const held = [];
  await page.route("**/worker-*.js", (route) => held.push(route), { times: 1 });
  await page.goto("#/bouquet");
  await playground.getByText("Reading the file…").waitFor({ state: "attached" });
  expect.soft(await barriers(page)).toEqual([]);

  await expect.poll(() => held).toHaveLength(1);
  await held[0].continue();
  await shown("status").toMatch(/^The dearest bouquet/);
  await openFile(playground, "bad.txt", flower("Ирис", "дорого"));
  await shown("alert").toContain("дорого");
  expect.soft(await barriers(page)).toEqual([]);

  await press("Back to the sample");
  await playground.getByRole("alert").waitFor({ state: "detached" });
  await settled(page);
  expect.soft(await barriers(page)).toEqual([]);
});
