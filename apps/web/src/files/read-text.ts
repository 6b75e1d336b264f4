import { decode, inFile, requireFileSize } from "@lab/text";

/** A chosen or dropped file's text, however it was saved. A refusal is an `InputError`. */
export async function readText(file: File): Promise<string> {
  inFile(file.name, () => requireFileSize(file.size));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return inFile(file.name, () => decode(bytes));
}
