import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/mobs"));

test("the statement's wave does 85, and each hit names the method that made it", async () => {
  const { playground, shown } = await open();
  await shown("status").toMatch(/ 85$/);
  const [zombie, skeleton, creeper] = await playground.getByRole("listitem").allTextContents();
  expect(zombie).toContain("Mob.damage = 10");
  expect(skeleton).toContain("Skeleton.damage = 15");
  expect(creeper).toContain("Creeper Creeper (20 hp)");
});

test("the total follows the armour and the wave", async () => {
  const { playground, press, shown } = await open();
  await playground.getByLabel("armour").fill("30");
  await shown("status").toMatch(/ 65$/);
  await press("Remove Creeper");
  await press("Skeleton");
  await playground.getByLabel("Power").last().fill("40");
  await shown("status").toMatch(/ 30$/);
});

test("it is accessible on a desk, and on a phone in Russian", async () => {
  expect(await barriers(await visit("/mobs"))).toEqual([]);
  expect(await barriers(await visit("/mobs", { ...PHONE, locale: "ru" }))).toEqual([]);
});
