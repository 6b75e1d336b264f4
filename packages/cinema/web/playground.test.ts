import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/cinema"));

test("a viewer is let in from the year of the rating, and not before being born", async () => {
  const { page, playground, shown } = await open();
  const matrix = () => playground.getByRole("article").filter({ hasText: "Matrix" }).textContent();
  await playground.getByLabel("Year of birth").fill("2005");
  await playground.getByLabel("Year of the showing").fill("2020");
  await shown("status").toBe("15 years old may see 3 of 5");
  expect(await matrix()).toMatch(/not allowed until 2021$/);
  expect(await barriers(page)).toEqual([]);
  await playground.getByLabel("Year of the showing").press("ArrowRight");
  await shown("status").toBe("16 years old may see 4 of 5");
  expect(await matrix()).toMatch(/1999allowed$/);
  await playground.getByLabel("Year of the showing").fill("2004");
  await shown("alert").toContain("at least 2005, not 2004");
});

test("one's own anime is drawn and from Japan, and needs a name", async () => {
  const { playground, shown } = await open();
  const poster = () => playground.getByRole("article").last().textContent();
  await playground.getByLabel("Your own film").fill("<i>Up</i>");
  await expect.poll(poster).toContain("<i>Up</i>puppet cartoon, France");
  await playground.getByRole("radio", { name: "Anime" }).check();
  await expect.poll(poster).toContain("drawn anime, Japan");
  await playground.getByLabel("Your own film").fill("");
  await shown("alert").toContain("name must be a non-empty string");
});

test("it is accessible on a phone, in Russian", async () => {
  expect(await barriers(await visit("/cinema", { ...PHONE, locale: "ru" }))).toEqual([]);
});
