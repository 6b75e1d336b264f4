import wrapAnsi from "wrap-ansi";

const WIDEST = 100;

/** Prose, folded to the terminal's width. In a pipe it is left whole, to be easy to search. */
export function wrap(text: string, indent = ""): string[] {
  const { isTTY, columns } = process.stdout;
  const folded = isTTY
    ? wrapAnsi(text, Math.max(20, Math.min(columns, WIDEST) - indent.length))
    : text;
  return folded.split("\n").map((line) => line && indent + line);
}
