// Rewrites a check's asserts so that a failure can tell its parts, and marks its calls of methods.
// No line moves.
import type { SyntaxNode } from "@lab/runtime";

const COMPARISON = /^([=!]==?|[<>]=?|instanceof)$/;

const parts = (node: SyntaxNode | undefined, role: string): SyntaxNode[] =>
  node?.children.filter((child) => child.role === role) ?? [];

const part = (node: SyntaxNode | undefined, role: string) => parts(node, role)[0];

const isSpread = ({ kind }: SyntaxNode) => /^(SpreadElement|OmittedExpression)$/.test(kind);

const isCall = (node: SyntaxNode) =>
  node.kind === "CallExpression" && !part(node, "questionDotToken");

const breaksIn = (text: string) => text.split("\n").length - 1;

function bare(node: SyntaxNode): SyntaxNode {
  const inner = node.kind === "ParenthesizedExpression" && part(node, "expression");
  return inner ? bare(inner) : node;
}

interface Comparison {
  readonly actual: SyntaxNode;
  readonly operator: string;
  readonly expected: SyntaxNode | boolean | undefined;
  /** In terms of `a` and `b`. */
  readonly test: string;
}

class Rewriter {
  constructor(readonly source: string) {}

  rewritten(node: SyntaxNode, isCallee = false): string {
    const call = /^assert(Equal)?$/.test(this.#calleeOf(node)) && this.#assert(node);
    if (call) return `${call}${"\n".repeat(breaksIn(this.#textOf(node)) - breaksIn(call))})`;
    const owner = isCallee && this.#ownerIn(node);
    let [text, done] = ["", node.start];
    for (const child of node.children) {
      const inner = this.rewritten(child, isCall(node) && child.role === "expression");
      text += this.source.slice(done, child.start);
      text += child === owner ? `__check.callee(${inner})` : inner;
      done = child.end;
    }
    return text + this.source.slice(done, node.end);
  }

  /** The `a` of `a.b` or `a[b]`, if it means the same as a function's argument. */
  #ownerIn(node: SyntaxNode): SyntaxNode | undefined {
    const isFixed = /^(super|import|this)\b|\?\.|\.#/.test(this.#textOf(node));
    return /AccessExpression$/.test(node.kind) && !isFixed ? part(node, "expression") : undefined;
  }

  #textOf(node: SyntaxNode | undefined): string {
    return node ? this.source.slice(node.start, node.end) : "";
  }

  #calleeOf(node: SyntaxNode): string {
    return node.kind === "CallExpression" ? this.#textOf(part(node, "expression")) : "";
  }

  /** `assert(f(x) < 3)` becomes `__check.compare("<", (a, b) => a < b, TERM, TERM`, still open. */
  #assert(node: SyntaxNode): string | undefined {
    const given = parts(node, "arguments");
    const [first, second, third] = given;
    if (!first || given.some(isSpread)) return undefined;
    const isPlain = this.#calleeOf(node) === "assert";
    const { actual, operator, expected, test } = isPlain
      ? this.#comparisonIn(bare(first))
      : { actual: first, operator: "==", expected: second, test: "__check.equal(a, b)" };
    const said = isPlain ? second : third;
    const terms = [actual, expected].map((each) => this.#term(each));
    const args = [...terms, ...(said ? [this.rewritten(said)] : [])].join(", ");
    return `__check.compare("${operator}", (a, b) => ${test}, ${args}`;
  }

  #comparisonIn(node: SyntaxNode): Comparison {
    const [left, right] = [part(node, "left"), part(node, "right")];
    const operator = this.#textOf(part(node, "operatorToken"));
    if (left && right && COMPARISON.test(operator)) {
      return { actual: left, operator, expected: right, test: `a ${operator} b` };
    }
    const negated = this.#textOf(node).startsWith("!") ? part(node, "operand") : undefined;
    const [claim, not] = negated ? [bare(negated), "!"] : [node, ""];
    const method = /^[^?]*\.(includes|has)$/.exec(this.#calleeOf(claim))?.[1];
    const container = part(part(claim, "expression"), "expression");
    const [item, ...more] = parts(claim, "arguments");
    if (method && container && item && !isSpread(item) && more.length === 0) {
      // What has no `includes` does not contain anything, and that is the learner's mistake.
      const test = `a?.${method} && ${not}a.${method}(b)`;
      return { actual: container, operator: not ? "lacks" : "contains", expected: item, test };
    }
    return { actual: claim, operator: not ? "falsy" : "truthy", expected: !not, test: `${not}a` };
  }

  /** Code that gives a `Part` of asserts.ts. */
  #term(whole: Comparison["expected"]): string {
    if (typeof whole !== "object") return `__check.term(__check.count(), ${whole})`;
    const node = bare(whole);
    const items = parts(node, "elements");
    if (node.kind === "ArrayLiteralExpression" && !items.some(isSpread)) {
      return `__check.tuple(__check.count(), [${items.map((item) => this.#term(item))}])`;
    }
    const form = node.kind === "Identifier" ? ', "name"' : "";
    return `__check.term(__check.count(), (${this.rewritten(node)})${form})`;
  }
}

export function instrument(source: string, tree: SyntaxNode): string {
  return source.slice(0, tree.start) + new Rewriter(source).rewritten(tree);
}
