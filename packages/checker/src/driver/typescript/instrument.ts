// Rewrites a check so that a failure can show its call and its values. No line moves.
import type { SyntaxNode } from "@lab/runtime";
import { bare, isCall, nodesIn, part, parts, type Rewrite, type Source } from "./syntax.ts";

const COMPARISON = /^([=!]==?|[<>]=?|instanceof)$/;

/** These mean something else, or nothing, in a function of their own. */
const IMMOVABLE = /\?\.|\b(await|yield|super|import|require|eval)\b/;

interface Comparison {
  readonly subject: SyntaxNode;
  readonly operator: string;
  readonly expected: SyntaxNode | boolean;
  /** In terms of `a` and `b`. */
  readonly test: string;
}

function comparisonIn(source: Source, whole: SyntaxNode): Comparison {
  const node = bare(whole);
  const [left, right] = [part(node, "left"), part(node, "right")];
  const operator = source.of(part(node, "operatorToken"));
  if (left && right && COMPARISON.test(operator)) {
    return { subject: left, operator, expected: right, test: `a ${operator} b` };
  }
  const negated = source.of(node).startsWith("!") ? part(node, "operand") : undefined;
  const [claim, not] = negated ? [bare(negated), "!"] : [node, ""];
  const method = /[^?]\.(includes|has)$/.exec(source.calleeOf(claim))?.[1];
  const container = part(part(claim, "expression"), "expression");
  const [item, ...more] = parts(claim, "arguments");
  if (method && container && item && item.kind !== "SpreadElement" && more.length === 0) {
    const operator = not ? "lacks" : "contains";
    return { subject: container, operator, expected: item, test: `${not}a.${method}(b)` };
  }
  return { subject: claim, operator: "==", expected: !not, test: `${not}a` };
}

/** A `Site` of sites.ts. Only `eval` can reach the variables of the place later. */
const siteOf = ({ start, end }: SyntaxNode) => `[${start}, ${end}, (__code) => eval(__code)]`;

const breaksIn = (text: string) => text.split("\n").length - 1;

/** `assert(f(x) < 3)` becomes `__compare(site, "<", (a, b) => a < b, f(x), 3)`. */
function asserting(source: Source, ...[node, inner]: Parameters<Rewrite>): string | undefined {
  const given = parts(node, "arguments");
  const [first, second, third] = given;
  if (!first || given.some(({ kind }) => kind === "SpreadElement")) return undefined;
  const isPlain = source.calleeOf(node) === "assert";
  const { subject, operator, expected, test } = isPlain
    ? comparisonIn(source, first)
    : { subject: first, operator: "==", expected: second, test: "__equal(a, b)" };
  let text = `__compare(${siteOf(subject)}, "${operator}", (a, b) => ${test}`;
  for (const value of [subject, expected, isPlain ? second : third]) {
    if (typeof value !== "object") text += `, ${value}`;
    else text += `,${"\n".repeat(value.line - node.line - breaksIn(text))} (${inner(value)})`;
  }
  return `${text}${"\n".repeat(breaksIn(source.of(node)) - breaksIn(text))})`;
}

export function instrument(source: Source): string {
  // A helper's own calls are of no interest to a learner, and may be very many.
  const helpers = nodesIn(source.tree).filter(({ kind }) => kind === "FunctionDeclaration");
  const body = source.rewritten(source.tree, (node, inner) => {
    if (!isCall(node)) return undefined;
    const callee = source.calleeOf(node);
    if (/^assert(Equal)?$/.test(callee)) return asserting(source, node, inner);
    const isInHelper = helpers.some(({ start, end }) => start <= node.start && node.end <= end);
    const isOurs = callee.startsWith("lab.") && callee !== "lab.raises";
    if (isInHelper || isOurs || IMMOVABLE.test(source.of(node))) return undefined;
    return `__call(${siteOf(node)}, () => ${inner(node)})`;
  });
  return source.text.slice(0, source.tree.start) + body;
}
