import { expect, test } from "vitest";
import { barriers } from "./harness/accessibility.ts";
import { PHONE, site } from "./harness/site.ts";

const visit = site();

test("the statement's wave does 85, and each hit names the method that made it", async () => {
  const playground = (await visit("/mobs")).getByRole("region", { name: "Playground" });
  await expect.poll(() => playground.getByRole("status").textContent()).toMatch(/ 85$/);
  const [zombie, skeleton, creeper] = await playground.getByRole("listitem").allTextContents();
  expect(zombie).toContain("Mob.damage = 10");
  expect(skeleton).toContain("Skeleton.damage = 15");
  expect(creeper).toContain("Creeper Creeper (20 hp)");
});

test("the total follows the armour and the wave", async () => {
  const playground = (await visit("/mobs")).getByRole("region", { name: "Playground" });
  const total = () => playground.getByRole("status").textContent();
  await playground.getByLabel("armour").fill("30");
  await expect.poll(total).toMatch(/ 65$/);
  await playground.getByRole("button", { name: "Remove Creeper" }).click();
  await playground.getByRole("button", { name: "Skeleton", exact: true }).click();
  await playground.getByLabel("Power").last().fill("40");
  await expect.poll(total).toMatch(/ 30$/);
});

test("it is accessible on a desk, and on a phone in Russian", async () => {
  expect(await barriers(await visit("/mobs"))).toEqual([]);
  expect(await barriers(await visit("/mobs", { ...PHONE, locale: "ru" }))).toEqual([]);
});
