// How each language writes what the transcript has.
import type { RuntimeName } from "@lab/runtime";
import { NOTATIONS } from "./literals.ts";
import { compared, tight } from "./operators.ts";
import type { Shared } from "./wire.ts";

type Form = (...parts: string[]) => string;

/** What an assert says, with both of its sides written already. */
export interface Claim {
  readonly actual: string;
  readonly operator: string;
  readonly expected: string;
  /** What the check saw on the actual side, where TypeScript has other words for that. */
  readonly subject: Shared[1] | "object" | undefined;
}

export interface Spelling {
  /** Built-in functions, and operators that have no sign. */
  readonly forms: Readonly<Record<string, Form>>;
  /** Any other built-in, if the language has it. */
  builtIn(name: string, parts: readonly string[]): string | undefined;
  make(kind: string, args: string): string;
  assign(name: string, value: string, isReassigned: boolean): string;
  remove(member: string): string;
  statement(code: string): string;
  append(list: string, item: string): string;
  refill(list: string, items: string): string;
  ignoringErrors(code: string): string;
  emptyClass(name: string, base: string): string;
  assertion(claim: Claim): string;
  raises(code: string, error: string): string;
}

const COMMON_FORMS: Readonly<Record<string, Form>> = {
  getitem: (thing, key) => `${tight(thing)}[${key}]`,
  setitem: (thing, key, value) => `${tight(thing)}[${key}] = ${value}`,
  items: (...parts) => `[${parts.join(", ")}]`,
  neg: (number) => `-${tight(number)}`,
};

const python: Spelling = {
  forms: {
    ...COMMON_FORMS,
    tuple: (...parts) => NOTATIONS.python.tuple(parts),
    delitem: (thing, key) => `del ${tight(thing)}[${key}]`,
    contains: (thing, item) => `${compared(item)} in ${compared(thing)}`,
    enter: (thing) => `${tight(thing)}.__enter__()`,
    pos: (number) => `+${tight(number)}`,
    invert: (number) => `~${tight(number)}`,
  },
  builtIn: (name, parts) => `${name}(${parts.join(", ")})`,
  make: (kind, args) => `${kind}(${args})`,
  assign: (name, value) => `${name} = ${value}`,
  remove: (member) => `del ${member}`,
  statement: (code) => code,
  append: (list, item) => `${list}.append(${item})`,
  refill: (list, items) => `${list}[:] = ${items}`,
  ignoringErrors: (code) => `try:\n    ${code}\nexcept Exception:\n    pass`,
  emptyClass: (name, base) => `class ${name}(${base}):\n    pass`,
  assertion({ actual, operator, expected }) {
    const [left, right] = [compared(actual), compared(expected)];
    if (operator === "truthy") return `assert ${actual}`;
    if (operator === "falsy") return `assert not ${left}`;
    if (operator === "contains") return `assert ${right} in ${left}`;
    if (operator === "lacks") return `assert ${right} not in ${left}`;
    return `assert ${left} ${operator} ${right}`;
  },
  raises: (code, error) =>
    `try:\n    ${code}\nexcept ${error}:\n    pass\nelse:\n    raise AssertionError("no ${error}")`,
};

/** In Python an empty container is false. */
function truthOf({ actual, subject }: Claim): string {
  if (subject === "list") return `${tight(actual)}.length`;
  if (subject === "set" || subject === "dict") return `${tight(actual)}.size`;
  return subject === "record" ? `Object.keys(${actual}).length` : actual;
}

function membershipOf({ actual, expected, subject }: Claim): string {
  if (subject === "record") return `${tight(expected)} in ${tight(actual)}`;
  const method = subject === "set" || subject === "dict" ? "has" : "includes";
  return `${tight(actual)}.${method}(${expected})`;
}

/** What `assert` is given, unless the claim has a function of its own. */
function conditionOf(claim: Claim): string | undefined {
  const { actual, operator, expected, subject } = claim;
  const equals = `${tight(actual)}.equals(${expected})`;
  const isAmong = `${tight(expected)}.includes(${actual})`;
  // Python's None stands for `undefined` too.
  const isAboutNull = expected === "null";
  switch (operator) {
    case "truthy":
      return truthOf(claim);
    case "falsy":
      return `!${tight(truthOf(claim))}`;
    case "contains":
      return membershipOf(claim);
    case "lacks":
      return `!${tight(membershipOf(claim))}`;
    case "in":
      return isAmong;
    case "not in":
      return `!${isAmong}`;
    case "==":
    case "is":
      if (isAboutNull) return `${compared(actual)} == null`;
      return operator === "==" && subject === "object" ? equals : undefined;
    case "!=":
    case "is not":
      if (isAboutNull) return `${compared(actual)} != null`;
      return operator === "!=" && subject === "object" ? `!${equals}` : undefined;
    default:
      return `${compared(actual)} ${operator} ${compared(expected)}`;
  }
}

const ASSERTS: Readonly<Record<string, string>> = {
  "==": "deepEqual",
  "!=": "notDeepEqual",
  is: "equal",
  "is not": "notEqual",
};

const typescript: Spelling = {
  forms: {
    ...COMMON_FORMS,
    tuple: (...parts) => NOTATIONS.typescript.tuple(parts),
    eq: (left, right) => `${compared(left)} === ${compared(right)}`,
    ne: (left, right) => `${compared(left)} !== ${compared(right)}`,
    str: (thing) => `String(${thing})`,
    repr: (thing) => `String(${thing})`,
    bool: (thing) => `Boolean(${thing})`,
    float: (thing) => `Number(${thing})`,
    int: (number) => `Math.trunc(${number})`,
    abs: (number) => `Math.abs(${number})`,
    round: (number, digits = "0") => `Number(${tight(number)}.toFixed(${digits}))`,
    len: (list) => `${tight(list)}.length`,
    type: (thing) => `${tight(thing)}.constructor`,
    list: (items) => `[...${items}]`,
    set: (items) => `new Set(${items})`,
    isinstance: (thing, kind) => `${tight(thing)} instanceof ${kind}`,
    issubclass: (heir, kind) => `${tight(heir)}.prototype instanceof ${kind}`,
  },
  builtIn: () => undefined,
  make: (kind, args) => `new ${kind}(${args})`,
  assign: (name, value, isReassigned) => `${isReassigned ? "let" : "const"} ${name} = ${value};`,
  remove: (member) => `delete ${member}`,
  statement: (code) => `${code};`,
  append: (list, item) => `${list}.push(${item})`,
  refill: (list, items) => `${list}.splice(0, Infinity, ...${items})`,
  ignoringErrors: (code) => `try { ${code}; } catch {}`,
  emptyClass: (name, base) => `class ${name} extends ${base} {}`,
  assertion(claim) {
    const condition = conditionOf(claim);
    if (condition) return `assert(${condition});`;
    return `assert.${ASSERTS[claim.operator]}(${claim.actual}, ${claim.expected});`;
  },
  raises: (code, error) =>
    `assert.throws(() => ${code}, ${error === "Exception" ? "Error" : error});`,
};

export const SPELLINGS: Readonly<Record<RuntimeName, Spelling>> = { python, typescript };

/** A whole "Try it", with what it must import. */
export function pasted(runtime: RuntimeName, lines: readonly string[]): string {
  const needsAssert = runtime === "typescript" && lines.at(-1)?.startsWith("assert");
  const imports = needsAssert ? ['import assert from "node:assert/strict";'] : [];
  return [...imports, ...lines].join("\n");
}
