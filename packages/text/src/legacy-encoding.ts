import { detect } from "#detector";
import { decodeAs, occurrences, SAMPLE_BYTES } from "./encoding.ts";

/** By the detector's names, the labels of `TextDecoder`. The most usual comes first. */
const CYRILLIC = new Map([
  ["Windows-1251", "windows-1251"],
  ["IBM866", "ibm866"],
  ["KOI8-R", "koi8-r"],
  ["MacCyrillic", "x-mac-cyrillic"],
]);

/** What a right reading lacks: stray signs, and a word that starts small and goes on in capitals. */
const ODD =
  /[^ -~а-яёА-ЯЁ«»„“”‘’–—…№°·•\u00a0]|(?<![а-яё])[а-яё][А-ЯЁ]|[„“‘…•–—][а-яё]|[а-яё]Я(?![а-яё])/g;

/** Below this the detector is guessing, as it does on a letter or two. */
const MIN_CONFIDENCE = 0.08;

/** The words that hold a byte above ASCII, a character a byte. Code around them misleads the detector. */
function foreignWords(bytes: Uint8Array): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  const sample = Array.from(bytes.subarray(start, start + SAMPLE_BYTES), (byte) =>
    String.fromCharCode(byte),
  );
  const words = sample.join("").split(/[^A-Za-z\x80-\xff]+/);
  return words.filter((word) => /[\x80-\xff]/.test(word)).join(" ");
}

/**
 * The one-byte encoding of text that is not UTF-8. The detector chooses among the readings that
 * are not plainly wrong: given all of them, it misreads short texts and those in capitals.
 */
export function legacyEncoding(bytes: Uint8Array): string {
  const words = foreignWords(bytes);
  const hasAccents = /[a-z][\xc0-\xff]|[\xc0-\xff][a-z]/i.test(words);
  if (hasAccents && !/[\x80-\xff]{3}/.test(words)) return "windows-1252";

  const sample = Uint8Array.from(words, (character) => character.charCodeAt(0));
  const readings = [...CYRILLIC].map(([name, label]) => {
    return { name, label, oddities: occurrences(ODD, decodeAs(label, sample)) };
  });
  const fewest = Math.min(...readings.map(({ oddities }) => oddities));
  const fair = readings.filter(({ oddities }) => oddities === fewest);
  // Capitals in Windows-1251 are small letters in KOI8-R, and the reverse, so both cases are shown.
  const swapped = fair.some(({ label }) => label === "koi8-r")
    ? sample.map((byte) => (byte < 0xc0 ? byte : byte ^ 32))
    : [];
  const { encoding, confidence } = detect(Uint8Array.from([...sample, 32, ...swapped]), {
    detectEncodings: [...fair.map(({ name }) => name), "Windows-1252"],
  });
  const chosen = fair.find(({ name }) => name === encoding && confidence >= MIN_CONFIDENCE);
  return (chosen ?? fair[0])?.label ?? "windows-1251";
}
