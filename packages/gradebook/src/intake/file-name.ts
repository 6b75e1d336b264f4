const UTF8 = new TextDecoder("utf-8", { fatal: true });

const russianLetters = (text: string) => text.match(/[а-яё]/giu)?.length ?? 0;

/** A name whose encoding is not stated: UTF-8, or else CP866, unless it is plainly Windows-1251. */
export function decodeName(bytes: Uint8Array): string {
  try {
    return UTF8.decode(bytes);
  } catch {
    const dos = new TextDecoder("ibm866").decode(bytes);
    const windows = new TextDecoder("windows-1251").decode(bytes);
    return russianLetters(windows) > russianLetters(dos) ? windows : dos;
  }
}
