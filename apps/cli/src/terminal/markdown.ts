import { colors } from "@lab/cli-kit/terminal/colors.ts";
import { paragraphs } from "@lab/cli-kit/terminal/paragraphs.ts";
import { table } from "@lab/cli-kit/terminal/table.ts";
import { wrap } from "@lab/cli-kit/terminal/wrap.ts";
import { lexer, type MarkedToken, type Token } from "marked";

/** Marked's types allow for tokens from extensions, and none is in use. */
const builtIn = (tokens: readonly Token[] = []) =>
  tokens.filter((token): token is MarkedToken => token.type !== "space");

function inline(tokens: readonly Token[] | undefined): string {
  const draw = (token: MarkedToken): string => {
    switch (token.type) {
      case "strong":
        return colors.bold(inline(token.tokens));
      case "em":
        return colors.italic(inline(token.tokens));
      case "codespan":
        return colors.cyan(token.text);
      case "link":
        return token.text === token.href ? token.href : `${inline(token.tokens)} (${token.href})`;
      case "br":
        return "\n";
      default:
        if ("tokens" in token && token.tokens) return inline(token.tokens);
        return ("text" in token ? token.text : token.raw).replace(/\s*\n\s*/g, " ");
    }
  };
  return builtIn(tokens).map(draw).join("");
}

function block(token: MarkedToken, indent: string): string[] {
  switch (token.type) {
    case "heading":
      return wrap(
        colors.bold((token.depth === 1 ? colors.underline : String)(inline(token.tokens))),
        indent,
      );
    case "code":
      return token.text.split("\n").map((line) => line && `${indent}    ${colors.cyan(line)}`);
    case "blockquote":
      return blocks(token.tokens, `${indent}│ `);
    case "list":
      return token.items.flatMap((item, at) => {
        const bullet = token.ordered ? `${Number(token.start) + at}. ` : "• ";
        const [first = "", ...rest] = blocks(item.tokens, indent + " ".repeat(bullet.length));
        return [indent + bullet + first.trimStart(), ...rest];
      });
    case "table": {
      const header = token.header.map((cell) => colors.bold(inline(cell.tokens)));
      const rows = token.rows.map((row) => row.map((cell) => inline(cell.tokens)));
      return table([header, ...rows], "l".repeat(header.length)).map((row) => `${indent}  ${row}`);
    }
    default:
      return wrap(inline([token]), indent);
  }
}

function blocks(tokens: readonly Token[], indent: string): string[] {
  return paragraphs(builtIn(tokens).map((token) => block(token, indent)));
}

/** Markdown as lines for a terminal. */
export function drawMarkdown(markdown: string): string[] {
  return blocks(lexer(markdown), "");
}
