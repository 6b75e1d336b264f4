import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/chemistry"));

test("an indicator takes its colour, and the product can be mixed again", async () => {
  const { page, playground, press, shown } = await open();
  await shown("status").toMatch(/→ Phenolphthalein\(crimson\)$/);
  const product = playground.getByRole("button", { name: "Pour into" });
  expect(await product.innerHTML()).toContain("rgb(214, 24, 110)");
  await product.click();
  await press(/^a /);
  await press("Acid");
  await shown("status").toBe("Acid + Phenolphthalein(crimson) → Phenolphthalein(colourless)");
  expect(await barriers(page)).toEqual([]);
});

test("an exchange keeps the order of the flasks, and water reacts with nothing", async () => {
  const { press, shown } = await open();
  await press(/^a /);
  await press("Salt");
  await shown("status").toBe("Salt + Base → Salt + Base");
  await press("Swap the flasks");
  await shown("status").toBe("Base + Salt → Base + Salt");
  await press("Water");
  await shown("alert").toBe("Water + Salt: there is no such reaction");
});

test("it is accessible on a phone, in Russian", async () => {
  expect(await barriers(await visit("/chemistry", { ...PHONE, locale: "ru" }))).toEqual([]);
});
