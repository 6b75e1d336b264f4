import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { openFile } from "@lab/web-kit/testing/files.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { typeAtRandom } from "@lab/web-kit/testing/typing.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/pie"));

test("the sample's pie is bought at the third shop, and a smaller one at the second", async () => {
  const { playground } = await open();
  const receipt = () => playground.getByRole("figure", { name: "Receipt" }).textContent();
  expect(await receipt()).toMatch(
    new RegExp(`^Гастроном.*Total ${4 * 42 + 115 + 85 + 78 + 96 + 210} ₽$`),
  );
  expect(await playground.textContent()).toContain("4 pcs needed, only 3 pcs in stock");

  const recipe = playground.getByRole("textbox", { name: "Recipe" });
  await recipe.fill("<b>Компот</b>\nСостав:\n  груша (Конференция) - 3 шт.");
  await expect.poll(receipt).toMatch(/^Погребок.*Total 135 ₽$/);
  expect(await playground.getByRole("heading").textContent()).toBe("<b>Компот</b>");

  await recipe.fill("Компот\nСостав:\n  айва - 3 шт.");
  await playground.getByText("No shop has everything.").waitFor();
});

test("a mistake is shown on its line, in the file that has it, until it is undone", async () => {
  const page = await visit("/pie");
  const shops = page.getByRole("region", { name: "Shops" });
  await openFile(shops, "mine.txt", "Киоск:\n  расстояние: близко\n  продукты:\n");
  expect(await shops.getByRole("alert").textContent()).toMatch(/^line 2: found "близко"/);
  expect(await shops.locator(".cm-problem").textContent()).toBe("  расстояние: близко");
  expect(await page.getByRole("alert").count()).toBe(1);
  expect(await barriers(page)).toEqual([]);

  await shops.getByRole("button", { name: "Back to the sample" }).click();
  await shops.getByRole("alert").waitFor({ state: "detached" });
});

test("a file that is not text is refused, and the recipe is kept", async () => {
  const recipe = (await visit("/pie")).getByRole("region", { name: "Recipe" });
  await openFile(recipe, "pie.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
  expect(await recipe.getByRole("alert").textContent()).toMatch(/^pie\.png/);
  expect(await recipe.getByRole("textbox").textContent()).toContain("Пирог грушевый");
});

test("it is accessible on a desk, and on a phone in Russian", async () => {
  expect(await barriers(await visit("/pie"))).toEqual([]);
  expect(await barriers(await visit("/pie", { ...PHONE, locale: "ru" }))).toEqual([]);
});

test("a recipe comes out as it was typed, key by key", async () => {
  await typeAtRandom(await visit("/pie"), {
    fixed: "Пирог\nСостав:\n    яйцо - 1 штука\nПриготовление:\n    Печь\n",
    typed: "долго",
    rest: "\nостудить",
  });
});
