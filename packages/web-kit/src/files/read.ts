import { decode, inFile, requireFileSize } from "@lab/text";

/** A chosen or dropped file's bytes. One over the limit is an `InputError`, and is not read. */
export async function readBytes(file: File): Promise<Uint8Array<ArrayBuffer>> {
  inFile(file.name, () => requireFileSize(file.size));
  return new Uint8Array(await file.arrayBuffer());
}

/** Runs a reader on a file's text, however it was saved. An `InputError` gets the file's name. */
export async function parseFile<T>(file: File, parse: (text: string) => T): Promise<T> {
  const bytes = await readBytes(file);
  return inFile(file.name, () => parse(decode(bytes)));
}
