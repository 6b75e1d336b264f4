import { decodeAs, legacyEncoding, occurrences, utf16Order } from "./encoding.ts";
import { InputError } from "./errors.ts";
import { replaceEach } from "./replace.ts";

/** The largest file that any reader takes: 64 MB. */
export const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Refuses a file that is too large. Call it with the size on disk, before reading. */
export function requireFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new InputError({
    ru: "файл больше 64 МБ, а это предел",
    en: "the file is over the limit of 64 MB",
  });
}

/** Text with `\n` line ends, from UTF-8, UTF-16, Windows-1251, CP866 or KOI8-R. */
export function decode(bytes: Uint8Array): string {
  requireFileSize(bytes.length);
  const order = utf16Order(bytes);
  const decoded = order ? decodeAs(order, bytes) : decodeBytewise(bytes);
  if (decoded.includes("\0")) {
    throw new InputError({
      ru: "это не текстовый файл; сохраните его как обычный текст в UTF-8",
      en: "this is not a text file; save it as plain text in UTF-8",
    });
  }
  // DOS editors end a file with Ctrl+Z.
  const text = decoded.endsWith("\x1a") ? decoded.slice(0, -1) : decoded;
  return replaceEach(text, /\r\r\n|\r\n?/g, () => "\n");
}

function decodeBytewise(bytes: Uint8Array): string {
  const text = decodeAs("utf-8", bytes);
  if (!text.includes("\ufffd") || bytes.includes(0)) return text;
  const damaged = occurrences(/\ufffd/g, text);
  // A file may hold the replacement character itself, spelled rightly.
  if (damaged === occurrences(/пїЅ/g, decodeAs("windows-1251", bytes))) return text;
  if (damaged > occurrences(/[\u0080-\ufffc]/g, text))
    return decodeAs(legacyEncoding(bytes), bytes);
  throw new InputError(
    {
      ru: "файл в UTF-8, но эта строка повреждена или записана в другой кодировке",
      en: "the file is UTF-8, but this line is damaged or in another encoding",
    },
    { line: 1 + occurrences(/\r\n?|\n/g, text.slice(0, text.indexOf("\ufffd"))) },
  );
}
