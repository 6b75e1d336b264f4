import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/salon"));

test("each chair changes the client in its own way, and lengths stop at nothing", async () => {
  const { page, playground, press, shown } = await open();
  await press(/^Manicurist/);
  await shown("status").toMatch(
    /^Manicurist: nails 4 → 3, colour colourless → (red|violet|green)$/,
  );
  await playground.getByRole("slider", { name: "Hair" }).fill("1");
  await press(/^Barber/);
  await shown("status").toBe("Barber: hair 1 → 0");
  await press(/^Hairdresser/);
  await shown("status").toBe("Hairdresser: nothing has changed");
  expect(await barriers(page)).toEqual([]);
});

test("a barber turns a woman away with her hair as it was", async () => {
  const { playground, press, shown } = await open();
  await playground.getByRole("radio", { name: "A woman" }).check();
  // Trinity and Olga, of the statements.
  for (const hair of [30, 40]) {
    await playground.getByRole("slider", { name: "Hair" }).fill(String(hair));
    await press(/^Barber/);
    await shown("alert").toBe("ValueError: a barber serves only men");
    await press(/^Hairdresser/);
    await shown("status").toBe(`Hairdresser: hair ${hair} → ${hair - 1}`);
  }
});

test("it is accessible on a phone, in Russian", async () => {
  expect(await barriers(await visit("/salon", { ...PHONE, locale: "ru" }))).toEqual([]);
});
