import { parseGames } from "@lab/chess";
import { barriers } from "@lab/web-kit/testing/accessibility.ts";
import { downloaded, openFile } from "@lab/web-kit/testing/files.ts";
import { playgroundOn } from "@lab/web-kit/testing/playground.ts";
import { PHONE, site } from "@lab/web-kit/testing/site.ts";
import { expect, test } from "vitest";

const visit = site();
const open = async () => playgroundOn(await visit("/chess"));

test("a game can be stepped through, and the downloaded file holds that game", async () => {
  const page = await visit("/chess");
  const position = () => page.getByRole("img", { name: "Position" }).getAttribute("aria-label");
  await page.getByRole("radio", { name: "To the king's capture" }).check();
  await page.getByRole("button", { name: "To the end" }).click();
  expect(await page.getByRole("status").textContent()).toMatch(/^a win .*the king is captured/);

  const { text } = await downloaded(page.getByRole("button", { name: "game.txt" }));
  const [game] = parseGames(text, { rules: "simple" });
  expect(await position()).toBe(`Position: ${game?.board.fen}`);

  await page.getByRole("button", { name: "To the start" }).click();
  await page.getByRole("button", { name: "Forward" }).press("Enter");
  await expect.poll(position).toBe(`Position: ${game?.boardAfter(1).fen}`);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const slider = page.getByRole("slider", { name: "Half-move" });
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(2);
});

test("the referee passes a good game, and stops a bad one on its line", async () => {
  const { page, shown } = await open();
  await page.getByRole("radio", { name: "Referee a file" }).check();
  await shown("status").toBe("The game is valid: a win for White (checkmate)");

  const file = page.getByRole("region", { name: "Games or PGN" });
  await openFile(file, "two.txt", "чёрные\n1. f3 e5\n2. g4 Фh4#\nбелые\n1. e4 e5\n2. Ke3 d5\n");
  await shown("status").toBe("move 2. Ke3 is illegal: a king does not move from e1 to e3");
  expect(await file.locator(".cm-problem").textContent()).toBe("2. Ke3 d5");
  expect(await barriers(page)).toEqual([]);
  await page.getByLabel("The game on the board").selectOption("1");
  await shown("status").toBe("The game is valid: a win for Black (checkmate)");
});

test("the referee's sample is valid under either rules, which leave the watched game alone", async () => {
  const { page, press, shown } = await open();
  const position = () => page.getByRole("img", { name: "Position" }).getAttribute("aria-label");
  await press("To the end");
  const watched = await position();
  await page.getByRole("radio", { name: "Referee a file" }).check();
  await page.getByRole("radio", { name: "To the king's capture" }).check();
  await shown("status").toBe("The game is valid: a win for White (the king is captured)");
  await page.getByRole("radio", { name: "Watch a game" }).check();
  expect(await position()).toBe(watched);
});

test("it is accessible on a phone in Russian", async () => {
  const page = await visit("/chess", { ...PHONE, locale: "ru" });
  await page.getByRole("button", { name: "В конец" }).click();
  expect(await barriers(page)).toEqual([]);
});
