import { openFile } from "@lab/web-kit/testing/files.ts";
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

/** Opens a program as a file, and gives its verdict. */
export async function checkFile(page: Page, name: string, source: string): Promise<string | null> {
  await openFile(page, name, source);
  await page.getByText(`Opened ${name}.`).waitFor();
  return check(page);
}
