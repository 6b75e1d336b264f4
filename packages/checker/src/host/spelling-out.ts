// How each language writes what the transcript has.
import type { RuntimeName } from "@lab/runtime";

export const SIGNS: Readonly<Record<string, string>> = {
  ...{ add: "+", sub: "-", mul: "*", truediv: "/", floordiv: "//", mod: "%", pow: "**" },
  ...{ matmul: "@", and: "&", or: "|", xor: "^", lshift: "<<", rshift: ">>" },
  ...{ eq: "==", ne: "!=", lt: "<", le: "<=", gt: ">", ge: ">=" },
};

type Form = (...parts: string[]) => string;

export interface Spelling {
  /** Built-in functions and operators that have no sign. Each part is safe to put a dot after. */
  readonly forms: Readonly<Record<string, Form>>;
  /** Any other built-in. */
  builtIn(name: string, parts: string[]): string | undefined;
  make(kind: string, args: string): string;
  assign(name: string, value: string): string;
  statement(code: string): string;
  append(list: string, item: string): string;
  refill(list: string, items: string): string;
  ignoringErrors(code: string): string;
  emptyClass(name: string, base: string): string;
  assertion(actual: string, operator: string, expected: string, areObjects: boolean): string;
  raises(code: string, error: string): string;
}

const SHARED: Record<string, Form> = { getitem: (a, b) => `${a}[${b}]`, neg: (a) => `-${a}` };

const python: Spelling = {
  forms: {
    ...SHARED,
    tuple: (...parts) => `(${parts.join(", ")}${parts.length === 1 ? "," : ""})`,
    setitem: (a, b, c) => `${a}[${b}] = ${c}`,
    delitem: (a, b) => `del ${a}[${b}]`,
    contains: (a, b) => `(${b} in ${a})`,
    enter: (a) => `${a}.__enter__()`,
  },
  builtIn: (name, parts) => `${name}(${parts.join(", ")})`,
  make: (kind, args) => `${kind}(${args})`,
  assign: (name, value) => `${name} = ${value}`,
  statement: String,
  append: (list, item) => `${list}.append(${item})`,
  refill: (list, items) => `${list}[:] = ${items}`,
  ignoringErrors: (code) => `try:\n    ${code}\nexcept Exception:\n    pass`,
  emptyClass: (name, base) => `class ${name}(${base}):\n    pass`,
  assertion(actual, operator, expected) {
    const claims: Record<string, string> = {
      truthy: actual,
      falsy: `not ${actual}`,
      contains: `${expected} in ${actual}`,
      lacks: `${expected} not in ${actual}`,
    };
    return `assert ${claims[operator] ?? `${actual} ${operator} ${expected}`}`;
  },
  raises: (code, error) =>
    `try:\n    ${code}\nexcept ${error}:\n    pass\nelse:\n    raise AssertionError("no ${error}")`,
};

const ASSERT = 'import assert from "node:assert/strict";';

const typescript: Spelling = {
  forms: {
    ...SHARED,
    tuple: (...parts) => `[${parts.join(", ")}]`,
    eq: (a, b) => `(${a} === ${b})`,
    ne: (a, b) => `(${a} !== ${b})`,
    str: (a) => `String(${a})`,
    repr: (a) => `String(${a})`,
    bool: (a) => `Boolean(${a})`,
    float: (a) => `Number(${a})`,
    abs: (a) => `Math.abs(${a})`,
    round: (a, digits = "0") => `Number(${a}.toFixed(${digits}))`,
    len: (a) => `${a}.length`,
    type: (a) => `${a}.constructor`,
    list: (a) => `[...${a}]`,
    isinstance: (a, b) => `(${a} instanceof ${b})`,
    issubclass: (a, b) => `(${a}.prototype instanceof ${b})`,
  },
  builtIn: () => undefined,
  make: (kind, args) => `new ${kind}(${args})`,
  assign: (name, value) => `let ${name} = ${value};`,
  statement: (code) => `${code};`,
  append: (list, item) => `${list}.push(${item})`,
  refill: (list, items) => `${list}.splice(0, Infinity, ...${items})`,
  ignoringErrors: (code) => `try { ${code}; } catch {}`,
  emptyClass: (name, base) => `class ${name} extends ${base} {}`,
  assertion(actual, operator, expected, areObjects) {
    const claims: Record<string, string> = {
      truthy: actual,
      falsy: `!${actual}`,
      contains: `${actual}.includes(${expected})`,
      lacks: `!${actual}.includes(${expected})`,
      in: `${expected}.includes(${actual})`,
      "not in": `!${expected}.includes(${actual})`,
      "is not": `${actual} !== ${expected}`,
      "!=": areObjects ? `!${actual}.equals(${expected})` : `${actual} !== ${expected}`,
      ...(areObjects && { "==": `${actual}.equals(${expected})` }),
    };
    if (operator in claims) return `assert(${claims[operator]});`;
    if (!/^(is|===?)$/.test(operator)) return `assert(${actual} ${operator} ${expected});`;
    if (expected === "null") return `assert(${actual} == null);`;
    return `assert.${operator === "==" ? "deepEqual" : "equal"}(${actual}, ${expected});`;
  },
  raises: (code, error) => `assert.throws(() => ${code}, ${error});`,
};

export const SPELLINGS: Readonly<Record<RuntimeName, Spelling>> = { python, typescript };

/** A whole "Try it", with what it must import. */
export function pasted(runtime: RuntimeName, lines: readonly string[]): string {
  const needsAssert = runtime === "typescript" && lines.at(-1)?.startsWith("assert");
  return [...(needsAssert ? [ASSERT] : []), ...lines].join("\n");
}
