// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours and cursor moves
const ESCAPES = /\x1b\[[0-?]*[ -/]*[@-~]/g;

/** Printed text without a terminal's commands. After a carriage return, a line starts over. */
export function plain(text: string): string {
  return text
    .replace(ESCAPES, "")
    .split("\n")
    .map((line) => line.split("\r").findLast(Boolean) ?? "")
    .join("\n")
    .replace(/[^\P{Cc}\n\t]/gu, "");
}
