// Dolos's own tokenizers are native modules, which a page cannot load. What it needs of them is
// little: the shape of the code, without its names, texts and comments.
import type { RuntimeName } from "@lab/checker";

/** A program's tokens, and the line of each. */
export interface Tokens {
  readonly kinds: string[];
  readonly lines: number[];
}

const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`;
const patternOf = (comment: string, text: string) =>
  new RegExp(String.raw`(${comment}|;)|(${text})|(\d[\w.]*)|([\w$\u00aa-\uffff]+)|\n|\S`, "gms");

const PATTERNS: Readonly<Record<RuntimeName, RegExp>> = {
  python: patternOf(
    // A docstring is as easily changed as a comment.
    String.raw`#[^\n]*|^[ \t]*(?:""".*?"""|'''.*?''')`,
    `[rRbBfFuU]{0,2}(?:""".*?"""|'''.*?'''|${QUOTED})`,
  ),
  typescript: patternOf(String.raw`//[^\n]*|/\*.*?(?:\*/|$(?![^]))`, `\`[^\`]*\`?|${QUOTED}`),
};

/** The words that a copier cannot rename. */
const KEPT =
  /^(__\w+__|and|as|assert|break|case|catch|class|constructor|continue|def|del|elif|else|except|extends|finally|for|from|function|if|import|in|instanceof|is|isinstance|lambda|len|new|None|not|null|of|or|pass|print|raise|range|return|super|switch|this|throw|try|typeof|while|with|yield|True|False|true|false)$/;

export function tokenize(text: string, runtime: RuntimeName): Tokens {
  const tokens: Tokens = { kinds: [], lines: [] };
  let line = 1;
  const pattern = PATTERNS[runtime];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 0: token, 1: comment, 2: quoted, 3: number, 4: word } = match;
    if (comment === undefined && token !== "\n") {
      tokens.kinds.push(quoted ? '"' : number ? "0" : word && !KEPT.test(word) ? "x" : token);
      tokens.lines.push(line);
    }
    if (comment || quoted) line += token.split("\n").length - 1;
    else if (token === "\n") line += 1;
  }
  return tokens;
}
