import type { Page } from "playwright-core";

/** One entry of Moodle's download. */
export const moodle = (name: string, id: number, file: string, text: string) =>
  [`${name}_${id}_assignsubmission_file/${file}`, Buffer.from(text)] as const;

/** Gives the grading page these files, all at once. */
export function choose(page: Page, files: Record<string, string | Uint8Array>): Promise<void> {
  const chosen = Object.entries(files).map(([name, content]) => {
    return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  });
  return page.locator("input[type=file][multiple]").setInputFiles(chosen);
}
