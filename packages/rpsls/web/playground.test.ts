import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/rpsls"));

const LIT = "path:is([data-state=win], [data-state=lose])";

test("a match keeps its score, and lights the arrow that decided each round", async () => {
  const { page, playground, press, shown } = await open();
  const lit = () => playground.locator(LIT).allTextContents();
  await playground.getByLabel("The computer picks").selectOption("rock");
  await press("Spock");
  await shown("status").toContain("Player wins! Player 1 : 0 Computer");
  expect(await lit()).toEqual(["Spock vaporises rock"]);
  await playground.getByRole("button", { name: "lizard" }).press("Enter");
  await shown("status").toContain("Computer wins! Player 1 : 1 Computer");
  expect(await lit()).toEqual(["Rock crushes lizard"]);
  expect(await barriers(page)).toEqual([]);
  await press("rock");
  await shown("status").toBe("It is a draw! Player 1 : 1 Computer (draws: 1)");
  expect(await lit()).toEqual([]);
  await press("New match");
  await shown("status").toContain("Player 0 : 0 Computer (draws: 0)");
});

test("left to itself, the computer picks at random", async () => {
  const { page, press, shown } = await open();
  await page.evaluate("Math.random = () => 0.9");
  await press("paper");
  await shown("status").toContain("Scissors cut paper. Computer wins!");
});

test("it is accessible on a phone, in Russian", async () => {
  expect(await barriers(await visit("/rpsls", { ...PHONE, locale: "ru" }))).toEqual([]);
});
