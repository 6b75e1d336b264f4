import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/rational"));

test("an answer is shown as a fraction, a mixed number, a decimal and a place on the line", async () => {
  const { page, playground, press, shown } = await open();
  await shown("status").toBe("= 11/6 = 1 5/6 = 1.8(3)");
  expect(await barriers(page)).toEqual([]);
  await press("-1/2 + 1/8");
  await shown("status").toBe("= −3/8 = −0.375");
  expect(await playground.getByRole("img").getAttribute("aria-label")).toContain(
    "between −1 and 0",
  );
  // 2^100 has 31 digits.
  await playground.getByLabel("Expression").fill("2^100");
  await shown("status").toBe("= 12676…21…05376");
});

test("the keypad types at the caret, and equals carries the answer on", async () => {
  const { playground, press, shown } = await open();
  const field = playground.getByLabel("Expression");
  for (const key of ["C: clear", "1", "a/b: fraction bar", "2", "−", "3", "9", "Erase", "="])
    await press(key);
  await expect.poll(() => field.inputValue()).toBe("-5/2");
  await field.press("End");
  await field.press("ArrowLeft");
  await press("1");
  await shown("status").toBe("= −5/12 = −0.41(6)");
});

test("an answer is one number in what follows it, and a digit after it starts afresh", async () => {
  const { playground, press } = await open();
  const field = playground.getByLabel("Expression");
  const shows = (text: string) => expect.poll(() => field.inputValue()).toBe(text);
  for (const key of ["C: clear", "1", "−", "3", "=", "xⁿ: power", "2", "="]) await press(key);
  await shows("4");
  for (const key of ["5", "−", "7", "="]) await press(key);
  await shows("-2");
  await field.fill("1/2 * -1/2");
  await field.press("Enter");
  await shows("-1/4");
  await field.pressSequentially(" ** 2\n");
  await shows("1/16");
});

test("a mistake is marked where it is, in the model's words", async () => {
  const { playground, shown } = await open();
  await playground.getByLabel("Expression").fill("1 / 0");
  await shown("alert").toBe("column 3: division by zero");
  await playground.getByLabel("Expression").fill("1 + <b>");
  await shown("alert").toContain('column 5: found "<"');
  expect(await playground.locator("mark").textContent()).toBe("<");
  await playground.getByLabel("Expression").fill("1 + 🥧");
  await expect.poll(() => playground.locator("mark").textContent()).toBe("🥧");
});

test("it is accessible on a phone, in Russian", async () => {
  expect(await barriers(await visit("/rational", { ...PHONE, locale: "ru" }))).toEqual([]);
});
