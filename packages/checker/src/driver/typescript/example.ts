// Code that a learner can paste under their program to see a failure for themselves.
import type { SyntaxNode } from "@lab/runtime";
import type { Values } from "./laws.ts";
import type { Names } from "./names.ts";
import { nodesIn, part, parts, type Rewrite, type Source } from "./syntax.ts";
import { asCode } from "./values.ts";

const MAX_LINES = 40;
const IMPORT = 'import assert from "node:assert/strict";';

/** Where a check failed. */
export interface Place {
  /** Whether the check failed through `lab.fail`. */
  readonly isTold: boolean;
  /** The block's first line. Above it is the common code. */
  readonly start: number;
  /** The lines of its frames, the outermost first. */
  readonly lines: readonly number[];
  readonly counterexample: Values | undefined;
}

const isLaw = (source: Source, statement: SyntaxNode | undefined) =>
  source.calleeOf(part(statement, "expression")) === "lab.law";

const calleeIn = (source: Source, statement: SyntaxNode | undefined) =>
  source.calleeOf(part(statement, "expression"));

/** The statements under an `if` that has no `else`. */
function branchOf(node: SyntaxNode | undefined): readonly SyntaxNode[] {
  const branch = part(node, "elseStatement") ? undefined : part(node, "thenStatement");
  if (!branch) return [];
  return branch.kind === "Block" ? branch.children : [branch];
}

/** An `if` that only decides whether to assert, or to have `lab` say something. */
function isGuard(source: Source, node: SyntaxNode): boolean {
  const onlySays = (each: SyntaxNode) =>
    /^(assert|lab\.(fail|note|unchecked))/.test(calleeIn(source, each)) || isGuard(source, each);
  return branchOf(node).length > 0 && branchOf(node).every(onlySays);
}

/** The statements up to `line`, without the guards by which a check is tolerant. */
function wayTo(source: Source, line: number, steps: readonly SyntaxNode[]): SyntaxNode[] {
  const reached = steps.filter((node) => node.line <= line);
  const way = reached.filter((node) => node === reached.at(-1) || !isGuard(source, node));
  const inner = branchOf(way.at(-1));
  const branch = inner.length > 0 ? wayTo(source, line, inner) : [];
  const isAssert = calleeIn(source, branch.at(-1)).startsWith("assert");
  return isAssert ? [...way.slice(0, -1), ...branch] : way;
}

function isFunction(node: SyntaxNode): boolean {
  const value = part(parts(part(node, "declarationList"), "declarations")[0], "initializer");
  return /Function/.test((value ?? node).kind);
}

/** Leaves out the functions that only the guards called. */
function withoutSpare(source: Source, steps: readonly SyntaxNode[]): SyntaxNode[] {
  const kept: SyntaxNode[] = [];
  for (const node of steps.toReversed()) {
    const used = kept.flatMap((each) => source.variablesIn(each));
    const isUsed = source.declaredBy(node).some((name) => used.includes(name));
    if (isUsed || !isFunction(node)) kept.unshift(node);
  }
  return kept;
}

/** The block, or the law's body, up to the statement that failed. */
export function stepsOf(source: Source, { start, lines, counterexample }: Place): SyntaxNode[] {
  const [outer = 0, ...inner] = lines;
  const all = parts(source.tree, "statements");
  const steps = all.filter(({ line }) => start <= line && line <= outer);
  if (!counterexample) {
    const direct = steps.filter((node) => !isLaw(source, node));
    return withoutSpare(source, wayTo(source, outer, direct));
  }
  const law = steps.at(-1);
  const body = part(parts(part(law, "expression"), "arguments")[1], "body");
  if (!body || !isLaw(source, law)) return [];
  const line = inner[0] ?? Infinity;
  return body.kind === "Block" ? withoutSpare(source, wayTo(source, line, body.children)) : [body];
}

/** Says with Node's own `assert` what can be said so. */
function withoutLab(source: Source, respell: Rewrite): Rewrite {
  return (node, inner) => {
    const given = parts(node, "arguments");
    const list = (...nodes: (SyntaxNode | undefined)[]) =>
      nodes.flatMap((each) => (each ? [inner(each)] : [])).join(", ");
    if (/^lab\.(note|unchecked|law)$/.test(source.calleeOf(part(node, "expression")))) return "{}";
    switch (source.calleeOf(node)) {
      case "assert":
        return `assert(${list(given[0])})`;
      case "assertEqual":
        return `assert.deepEqual(${list(given[0], given[1])})`;
      case "lab.fail":
        return "assert.fail()";
      case "lab.raises":
        return `assert.throws(${list(given[1], given[0])})`;
      default:
        return respell(node, inner);
    }
  };
}

export function example(source: Source, place: Place, respell: Rewrite, program: Names): string {
  const steps = stepsOf(source, place);
  const [first] = steps;
  if (!first) return "";
  const text = (node: SyntaxNode) => {
    const indent = /^ */.exec(source.text.split("\n")[node.line - 1] ?? "")?.[0];
    return source.rewritten(node, withoutLab(source, respell)).replaceAll(`\n${indent}`, "\n");
  };
  const body = steps.map(text).filter((each) => each !== "{}");
  const values = Object.entries(place.counterexample ?? {});
  const own = [
    ...values.map(([name]) => name),
    ...steps.flatMap((node) => source.declaredBy(node)),
  ];
  const helpers = new Map<SyntaxNode, string>();
  const isUsed = (name: string) =>
    [...(own.includes(name) ? [] : body), ...helpers.values()].some((code) => mentions(code, name));
  const earlier = parts(source.tree, "statements").filter(({ end }) => end <= first.start);
  for (let size = -1; size < helpers.size; ) {
    size = helpers.size;
    const needed = earlier.filter((node) => source.declaredBy(node).some(isUsed));
    for (const node of needed) helpers.set(node, text(node));
  }
  const above = earlier.filter((node) => helpers.has(node));
  // The check has said in words what is wrong, and its helpers would not make that clearer.
  const isHelped = [...above, ...steps].some(isFunction);
  if (isHelped && place.isTold) return "";
  const inputs = values.map(([name, value]) => `const ${name} = ${asCode(value)};`);
  let code = [...above.map(text), ...inputs, ...body].join("\n");
  for (const name of program.declared.lifted.keys()) {
    const [seenAs = name] = [...program.bound].find(([, { found }]) => found.name === name) ?? [];
    const namespace = program.declared.lifted.get(name);
    if (mentions(code, seenAs)) code = `const { ${name} } = ${namespace};\n${code}`;
  }
  if (mentions(code, "lab") || code.split("\n").length > MAX_LINES) return "";
  const names = [...above.flatMap((node) => source.declaredBy(node)), ...own];
  const isTaken = (name: string) => program.has(name);
  const indented = code.replace(/^(?=.)/gm, "  ");
  if (steps.some(leavesEarly)) code = `(() => {\n${indented}\n})();`;
  else if (names.some(isTaken)) code = `{\n${indented}\n}`;
  return mentions(code, "assert") && !isTaken("assert") ? `${IMPORT}\n${code}` : code;
}

/** Whether the code has `name` as a word of its own, and not after a dot. */
function mentions(code: string, name: string): boolean {
  const words = code.match(/(?<![\p{L}\d_$]|[^.]\.)[\p{L}_$][\p{L}\d_$]*/gu);
  return words?.includes(name) === true;
}

function leavesEarly(step: SyntaxNode): boolean {
  const count = (node: SyntaxNode) =>
    nodesIn(node).filter(({ kind }) => kind === "ReturnStatement");
  const inFunctions = nodesIn(step)
    .filter(({ kind }) => /Function|Method/.test(kind))
    .flatMap(count);
  return count(step).some((node) => !inFunctions.includes(node));
}
