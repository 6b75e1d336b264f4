import type { Cell } from "@lab/runtime";
import { InputError } from "@lab/text";
import * as z from "zod/mini";

const notebook = z.object({
  cells: z.array(
    z.object({ cell_type: z.string(), source: z.union([z.string(), z.array(z.string())]) }),
  ),
});

/** A longer cell is past the usual limit on source, so it is not worth examining. */
const MAX_CELL_LENGTH = 2 ** 20;

/** Cell magics whose body is still Python. */
const PYTHON_CELL = /^%%(time|timeit|capture|prun)\b/;
const MAGIC = /^(\s*)(?:[%!?]|[\w.]+\?\??\s*$|\w+\s*=\s*[%!])/;

/** A string, a comment, a bracket or a line's end: all that tells where a statement starts. */
const TOKEN =
  /("""|''')[\s\S]*?(?:\1|$)|(["'])(?:\\[\s\S]|(?!\2)[^\\\n])*\2?|#.*|\\\n|[()[\]{}\n]/y;

/** Blanks magics and shell lines. A `%` or `!=` that continues a statement is left alone. */
function withoutMagics(cell: string): string {
  if (/^\s*%%/.test(cell) && !PYTHON_CELL.test(cell.trimStart())) return "";
  let [result, at, depth, startsStatement] = ["", 0, 0, true];
  while (at < cell.length) {
    if (startsStatement) {
      const lineEnd = cell.indexOf("\n", at);
      const line = cell.slice(at, lineEnd < 0 ? undefined : lineEnd);
      const indent = MAGIC.exec(line)?.[1];
      if (indent !== undefined) {
        // An indented magic may be all that its `if` holds.
        result += indent && `${indent}pass`;
        at += line.length;
      }
    }
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(cell)?.[0] ?? cell.charAt(at);
    if (/^[([{]$/.test(token)) depth += 1;
    if (/^[)\]}]$/.test(token)) depth = Math.max(0, depth - 1);
    startsStatement = token === "\n" && depth === 0;
    result += token;
    at += token.length;
  }
  return result;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError({
      ru: "блокнот повреждён: это не JSON; откройте его в Jupyter и сохраните заново",
      en: "the notebook is damaged: it is not JSON; open it in Jupyter and save it again",
    });
  }
}

/** A notebook's code cells as one program. */
export function readNotebook(text: string): { source: string; cells: Cell[] } {
  const parsed = notebook.safeParse(parseJson(text));
  if (!parsed.success) {
    throw new InputError({
      ru: "это не блокнот Jupyter версии 4: в нём нет списка ячеек с текстом",
      en: "this is not a version 4 Jupyter notebook: it has no list of cells with sources",
    });
  }
  const cells: Cell[] = [];
  let [source, firstLine] = ["", 1];
  for (const [at, cell] of parsed.data.cells.entries()) {
    if (cell.cell_type !== "code") continue;
    const typed = [cell.source].flat().join("").replace(/\r\n?/g, "\n");
    const code = `${typed.length > MAX_CELL_LENGTH ? typed : withoutMagics(typed)}\n`;
    cells.push({ number: at + 1, firstLine });
    source += code;
    firstLine += code.split("\n").length - 1;
  }
  return { source, cells };
}
