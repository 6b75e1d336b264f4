import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";

/** Opens a file through the one button within `place` that asks for a file. */
export function openFile(
  place: Page | Locator,
  name: string,
  content: string | Buffer,
): Promise<void> {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  return place.locator("input[type=file]").setInputFiles(file);
}

/** The file that a button hands over. */
export async function downloaded(button: Locator): Promise<{ name: string; text: string }> {
  const [file] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}
