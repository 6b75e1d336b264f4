import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, MAX_FILE_BYTES } from "./index.ts";

const TEXT = "Цветок:\n    название: Ёлочная роза\n    цена: 110\n";

function oneByte(text, encoding) {
  const alphabet = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, i) => i));
  return Uint8Array.from([...text], (letter) => alphabet.indexOf(letter));
}

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["UTF-16LE with no BOM", Buffer.from(TEXT, "utf16le")],
  ["UTF-16BE with no BOM", Buffer.from(TEXT, "utf16le").swap16()],
  ["Windows-1251", oneByte(TEXT, "windows-1251")],
  ["CP866", oneByte(TEXT, "ibm866")],
  ["CRLF", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
  ["CR", Buffer.from(TEXT.replaceAll("\n", "\r"))],
  ["DOS, with Ctrl+Z", Buffer.from(`${TEXT}\x1a`)],
])("a file saved as %s gives the same text", (_form, bytes) => {
  expect(decode(bytes)).toBe(TEXT);
});

test("KOI8-R is told from Windows-1251 in capitals", () => {
  const text = "КАТАТЬ\nКАТАТЬ\nПОЛОЖИТЬ\nРАСТЕНИЕ ИЗ ЛЕСА РАСТЁТ НА СТОЛЕ\n";
  expect(decode(oneByte(text, "windows-1251"))).toBe(text);
  expect(decode(oneByte(text.toLowerCase(), "koi8-r"))).toBe(text.toLowerCase());
});

test("accented Latin letters are not read as Cyrillic", () => {
  expect(decode(Buffer.from("Les Misérables", "latin1"))).toBe("Les Misérables");
});

test("any well-formed UTF-8 text comes back unchanged", () => {
  const text = fc.string({ unit: "grapheme" }).map((each) => `${each}\ufffd`);
  fc.assert(fc.property(text, (each) => decode(Buffer.from(each)) === each));
});

test("a line in another encoding is named, not guessed at", () => {
  const mixed = Buffer.concat([Buffer.from(TEXT), oneByte("да", "windows-1251")]);
  expect(() => decode(mixed)).toThrow(/^line 4: .*another encoding/);
});

test("a binary file and a file over 64 MB are refused", () => {
  expect(() => decode(Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0, 9, 9, 0xff, 9))).toThrow(/not a text/);
  expect(() => decode(new Uint8Array(MAX_FILE_BYTES + 1))).toThrow(/64 MB/);
});
