// In a lenient lesson the demo is not the work, even where it does not parse.
import { entryOf, type Program, textOf } from "@lab/runtime";
import type { Problem } from "../protocol.ts";

/** A line at the left edge that carries on no statement above it. */
const STATEMENT = /^(?![\s#)\]}]|$|\/\/|(?:else|elif|except|finally|catch)\b)/;
const DECLARATION =
  /^(?:@|import\s|from\s|(?:(?:export|default|abstract|async)\s+)*(?:class|def|function)\s+([\p{L}\d_$]*))/u;

/** The lines of the top-level statement that `line` is in, as `[from, to)` counted from 0. */
export function statementAt(lines: readonly string[], line: number): [number, number] {
  const from = lines.findLastIndex((text, at) => at < line && STATEMENT.test(text));
  const to = lines.findIndex((text, at) => at >= line && STATEMENT.test(text));
  return [Math.max(from, 0), to < 0 ? lines.length : to];
}

/**
 * The program with blank lines from the statement that has this syntax error up to the next
 * declaration. Nothing, if that would take away one of the `needed` names.
 */
export function withoutBroken(
  program: Program,
  { kind, file, line }: Problem,
  needed: ReadonlySet<string>,
): Program | undefined {
  const path = file ?? entryOf(program);
  const lines = textOf(program, path)?.split("\n");
  if ((kind !== "syntax" && kind !== "tabs") || !lines || !line) return undefined;
  const [from, end] = statementAt(lines, line);
  const next = lines.findIndex((text, at) => at >= end && DECLARATION.test(text));
  const to = next < 0 ? lines.length : next;
  const declared = lines.slice(from, to).map((text) => DECLARATION.exec(text.trimStart())?.[1]);
  const isOfTheWork = /^(?:export\s+)?class\b/.test(lines[from] ?? "");
  if (isOfTheWork || declared.some((name) => name && needed.has(name))) return undefined;
  const text = lines.fill("", from, to).join("\n");
  if (path === entryOf(program)) return { ...program, source: text };
  return { ...program, files: { ...program.files, [path]: text } };
}
