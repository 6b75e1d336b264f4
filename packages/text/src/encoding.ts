// Every host has it, but the library tsconfig has no host's types.
declare class TextDecoder {
  constructor(encoding: string);
  decode(bytes: Uint8Array): string;
}

export const SAMPLE_BYTES = 65_536;

export function decodeAs(encoding: string, bytes: Uint8Array): string {
  return new TextDecoder(encoding).decode(bytes);
}

export function occurrences(pattern: RegExp, text: string): number {
  let count = 0;
  for (const _match of text.matchAll(pattern)) count += 1;
  return count;
}

/** The byte order, if this is UTF-16: by its BOM, or by the high bytes of Latin and Cyrillic. */
export function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const isHighByte = (parity: number) =>
    sample.filter((byte, at) => at % 2 === parity && (byte === 0 || byte === 4)).length >
    sample.length * 0.4;
  if (isHighByte(1)) return "utf-16le";
  return isHighByte(0) ? "utf-16be" : undefined;
}
