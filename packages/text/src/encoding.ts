// Every host has it, but the library tsconfig has no host's types.
declare class TextDecoder {
  constructor(encoding: string);
  decode(bytes: Uint8Array): string;
}

const SAMPLE_BYTES = 65_536;

/** These ten letters make up about 70% of Russian text, and far less of misread Russian text. */
const COMMON_RUSSIAN = /[оеаинтсрвл]/giu;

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

/** The one-byte encoding of text that is not UTF-8: Windows-1251, unless it is plainly another. */
export function legacyEncoding(bytes: Uint8Array): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const asWindows = decodeAs("windows-1251", sample);
  // Accented Latin letters, read as Cyrillic, stand alone inside Latin words: "cafй".
  const lone = occurrences(/[a-z][а-яё]|[а-яё][a-z]/giu, asWindows);
  if (lone > 0 && !/[а-яё]{3}/iu.test(asWindows)) return "windows-1252";
  const clearlyMore = 1.5 * occurrences(COMMON_RUSSIAN, asWindows) + 4;
  const better = ["ibm866", "koi8-r"].find(
    (encoding) => occurrences(COMMON_RUSSIAN, decodeAs(encoding, sample)) > clearlyMore,
  );
  return better ?? "windows-1251";
}
