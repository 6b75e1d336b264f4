import { type Program, parse } from "acorn";
import { transform } from "sucrase";
import { Halt } from "../halt.ts";

/** Puts `text` in place of the characters from `start` to `end`. */
export type Edit = readonly [start: number, end: number, text: string];

/** Strips the types, keeping every line where it was, and parses what is left. */
export function parseTypeScript(source: string): { code: string; tree: Program } {
  try {
    const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
    const tree = parse(code, {
      ecmaVersion: "latest",
      sourceType: "module",
      locations: true,
      allowAwaitOutsideFunction: false,
    });
    return { code, tree };
  } catch (error) {
    if (error instanceof RangeError) throw new Halt({ kind: "nesting" });
    const message = error instanceof Error ? error.message : String(error);
    const [, text = message, line] = /^(.*) \((\d+):\d+\)$/s.exec(message) ?? [];
    throw new Halt({ kind: "syntax", text, line: line ? Number(line) : undefined });
  }
}

/** Applies edits that do not overlap. No line moves. */
export function applyEdits(code: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const [start, end, text] of edits.toSorted((a, b) => a[0] - b[0])) {
    result += code.slice(done, start) + text + code.slice(start, end).replace(/[^\n]/g, "");
    done = end;
  }
  return result + code.slice(done);
}

export function lineOf(node: { loc?: { start: { line: number } } | null }): number {
  return node.loc?.start.line ?? 1;
}
