import { declaredEncoding } from "./coding-line.ts";
import { decodeAs, occurrences, utf16Order } from "./encoding.ts";
import { InputError } from "./errors.ts";
import { requireFileSize } from "./file-size.ts";
import { legacyEncoding } from "./legacy-encoding.ts";
import { replaceEach } from "./replace.ts";

/**
 * Text with `\n` line ends, from UTF-8, UTF-16, Windows-1251, CP866, KOI8-R, Mac Cyrillic or
 * Windows-1252. Python's `# coding:` line is believed, unless the text is sound UTF-8.
 */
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

/** File names with no stated encoding, as in a zip. One name says little, so all are judged together. */
export function decodeNames(names: readonly Uint8Array[]): string[] {
  const texts = names.map((name) => decodeAs("utf-8", name));
  const isLegacy = (at: number) => texts[at]?.includes("\ufffd");
  const legacy = names.flatMap((name, at) => (isLegacy(at) ? [...name, 32] : []));
  const encoding = legacy.length > 0 ? legacyEncoding(Uint8Array.from(legacy)) : "utf-8";
  return names.map((name, at) => decodeAs(isLegacy(at) ? encoding : "utf-8", name));
}

function decodeBytewise(bytes: Uint8Array): string {
  const text = decodeAs("utf-8", bytes);
  if (!text.includes("\ufffd") || bytes.includes(0)) return text;
  const damaged = occurrences(/\ufffd/g, text);
  // A file may hold the replacement character itself, spelled rightly.
  if (damaged === occurrences(/пїЅ/g, decodeAs("windows-1251", bytes))) return text;
  const declared = declaredEncoding(text);
  if (declared) return decodeAs(declared, bytes);
  // Three letters of CP866 often make one sound character of an Asian script, so those prove less.
  const doubtful = occurrences(/[\u0800-\u1fff\u2c00-\ud7ff\ue000-\ufefe]/g, text);
  const sound = occurrences(/[\u0080-\ufffc]/g, text) - 0.75 * doubtful;
  if (damaged > sound) return decodeAs(legacyEncoding(bytes), bytes);
  throw new InputError(
    {
      ru: "файл в UTF-8, но эта строка повреждена или записана в другой кодировке",
      en: "the file is UTF-8, but this line is damaged or in another encoding",
    },
    { line: 1 + occurrences(/\r\n?|\n/g, text.slice(0, text.indexOf("\ufffd"))) },
  );
}
