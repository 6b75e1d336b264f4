import type { Program } from "@lab/runtime";

type Text = Pick<Program, "runtime" | "source">;

/** A class or a function that stands outside of any other. */
export interface Declaration {
  readonly name: string;
  readonly isClass: boolean;
  readonly methods: readonly string[];
  /** Its code, from its first line to its last. */
  readonly code: string;
}

/** A longer text is past the usual limit on source, so the rest is not worth examining. */
const MAX_LENGTH = 2 ** 20;

const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`;
const LONG = String.raw`"""[\s\S]*?(?:"""|$(?![\s\S]))|'''[\s\S]*?(?:'''|$(?![\s\S]))`;
/** The first group is a remark. Strings are matched so that nothing inside one is taken for it. */
const REMARKS = {
  python: new RegExp(`(#.*|^[ \\t]*[rR]?(?:${LONG}))|${LONG}|${QUOTED}`, "gm"),
  typescript: new RegExp(String.raw`(//.*|/\*[\s\S]*?(?:\*/|$))|\x60[^\x60]*\x60?|${QUOTED}`, "g"),
};

const NAME = String.raw`([\p{L}_$][\p{L}\d_$]*)`;
const HEAD = new RegExp(
  String.raw`^([ \t]*)(?:(?:export|default|abstract|async) +)*(class|def|function|const) +${NAME}`,
  "u",
);
const METHODS = {
  python: new RegExp(String.raw`\bdef +${NAME}`, "gu"),
  typescript: new RegExp(String.raw`(?:^|[{;}])[ \t]*(?:[a-z]+ +){0,3}${NAME} ?\(`, "gmu"),
};

/** A text without its comments and docstrings. */
export function codeOf({ runtime, source }: Text): string {
  const text = source.slice(0, MAX_LENGTH);
  return text.replace(REMARKS[runtime], (found, remark) => (remark ? "" : found));
}

/** Goes by indents, and does not parse, so that a text with syntax errors has an outline too. */
export function outlineOf(text: Text): Declaration[] {
  const found: { name: string; isClass: boolean; indent: number; lines: string[] }[] = [];
  let open: (typeof found)[number] | undefined;
  for (const line of codeOf(text).split("\n")) {
    const [, margin = "", keyword, name] = HEAD.exec(line) ?? [];
    if (open && /^\s*[\p{L}_@]/u.test(line) && line.search(/\S/) <= open.indent) open = undefined;
    if (name && (!open || (keyword === "class" && !open.isClass))) {
      open = { name, isClass: keyword === "class", indent: margin.length, lines: [] };
      found.push(open);
    }
    open?.lines.push(line);
  }
  return found.map(({ name, isClass, lines }) => {
    const code = lines.join("\n");
    const methods = isClass ? [...code.matchAll(METHODS[text.runtime])] : [];
    return { name, isClass, code, methods: methods.map(([, method = ""]) => method) };
  });
}
