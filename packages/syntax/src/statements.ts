import type { NodeType } from "@lezer/common";
import { parse, type SourceLanguage } from "./parse.ts";

/** A word, a sign or a literal. A string is one token, with all that is formatted into it. */
export interface Token {
  readonly kind: "name" | "property" | "string" | "number" | "symbol";
  readonly text: string;
  /** Where it starts, counted from 1. */
  readonly line: number;
  /** The grammar's name for what it is a part of, such as `ArgList`. */
  readonly parent: string;
}

/** A simple statement, or a heading of a compound one, such as `elif x > 0`. */
export interface Statement {
  /** The grammar's name for it, such as `IfStatement`. */
  readonly kind: string;
  readonly tokens: readonly Token[];
}

type Role = Token["kind"] | "statement" | "ignored";

/** The first that fits a node's name is its role. Any other leaf is a symbol: a keyword or a sign. */
const ROLES: readonly (readonly [RegExp, Role])[] = [
  [/Comment$|^Type(Def|Annotation|ArgList|ParamList|Definition)$/, "ignored"],
  [/^(Interface|TypeAlias|Ambient)Declaration$/, "ignored"],
  [/^Variable(Name|Definition)$/, "name"],
  [/^(Private)?Property(Name|Definition)$/, "property"],
  [/^(Format|Continued|Template)?String$|^RegExp$/, "string"],
  [/^Number$/, "number"],
  [/(Statement|Declaration|Definition|Body)$|^(Block|Decorator|MatchClause)$/, "statement"],
];

/** What stands between statements. */
const LAYOUT = /^[:;{}]$/;

const roles = new Map<NodeType, Role>();

function roleOf(type: NodeType): Role {
  let role = roles.get(type);
  if (role) return role;
  role = type.is("Type") ? "ignored" : ROLES.find(([names]) => names.test(type.name))?.[1];
  roles.set(type, role ?? "symbol");
  return role ?? "symbol";
}

/** Gives the line of each place in the text, if they are asked for in order. */
function lineCounter(text: string): (place: number) => number {
  let line = 1;
  let end = text.indexOf("\n");
  return (place) => {
    for (; end >= 0 && end < place; end = text.indexOf("\n", end + 1)) line += 1;
    return line;
  };
}

/** The code that runs, in the order of the text. Comments, layout and types are left out. */
export function statementsOf(text: string, language: SourceLanguage): Statement[] {
  const statements: Statement[] = [];
  const lineAt = lineCounter(text);
  const parents: NodeType[] = [];
  let tokens: Token[] = [];
  const endStatement = () => {
    if (tokens.some(({ text }) => !LAYOUT.test(text))) {
      const kind = parents.findLast((type) => roleOf(type) === "statement")?.name ?? "Script";
      statements.push({ kind, tokens });
    }
    tokens = [];
  };

  // A loop, since a long chain of operators is a tree too deep for recursion.
  const cursor = parse(text, language).cursor();
  for (;;) {
    const { type, from, to } = cursor;
    const role = roleOf(type);
    if (role === "statement") endStatement();
    if ((role === "statement" || role === "symbol") && cursor.firstChild()) {
      parents.push(type);
      continue;
    }
    const parent = parents.at(-1)?.name;
    if (role !== "statement" && role !== "ignored" && parent && to > from) {
      tokens.push({ kind: role, text: text.slice(from, to), line: lineAt(from), parent });
    }
    while (!cursor.nextSibling()) {
      const isLast = !cursor.parent();
      if (isLast || roleOf(cursor.type) === "statement") endStatement();
      if (isLast) return statements;
      parents.pop();
    }
  }
}
