import type { Locator } from "playwright-core";

/** Opens a file through the "Open" button within `place`. */
export function openFile(place: Locator, name: string, content: string | Buffer): Promise<void> {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  return place.locator("input[type=file]").setInputFiles(file);
}
