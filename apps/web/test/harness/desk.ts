import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";

export const editorOf = (page: Page): Locator =>
  page.getByRole("textbox", { name: "Your program" });
export const button = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });

/** The editor's text. Only for short programs: CodeMirror draws just the lines in view. */
export async function textIn(page: Page): Promise<string> {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/** Replaces the program, as by pasting over it. */
export async function write(page: Page, source: string): Promise<void> {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Presses Ctrl+Enter, and gives the new verdict. */
export async function check(page: Page): Promise<string | null> {
  const verdict = page.locator("[data-verdict]");
  const [old] = await verdict.elementHandles();
  await page.keyboard.press("Control+Enter");
  await old?.waitForElementState("hidden");
  return verdict.getAttribute("data-verdict");
}

export async function upload(page: Page, name: string, content: string | Buffer): Promise<void> {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.locator("input[type=file]").setInputFiles(file);
}

/** The file that a button hands over. */
export async function downloaded(
  page: Page,
  name: string,
): Promise<{ name: string; text: string }> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}
