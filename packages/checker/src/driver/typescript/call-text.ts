// The learner's call, as feedback shows it: with its values, and with no helper of the checks.
import type { SyntaxNode } from "@lab/runtime";
import type { Site } from "./sites.ts";
import { bare, isCall, nodesIn, part, parts, type Rewrite, type Source } from "./syntax.ts";
import { asCode, isPlain, show } from "./values.ts";

const MAX_VALUE = 100;

export class CallText {
  readonly #around: SyntaxNode[];
  /** The checks' own functions. */
  readonly #helpers: Set<string>;

  constructor(
    readonly source: Source,
    readonly site: Site,
    readonly respell: Rewrite,
  ) {
    this.#around = source.around(site[0], site[1]);
    const isFunction = (node: SyntaxNode) =>
      /Function/.test((part(node, "initializer") ?? node).kind) && /Declaration$/.test(node.kind);
    const functions = nodesIn(source.tree).filter(isFunction);
    this.#helpers = new Set(functions.map((node) => source.of(part(node, "name"))));
  }

  get text(): string | undefined {
    const whole = this.#around.at(-1);
    const node = whole && this.#learnersPart(whole);
    return node && this.#withValues(node).replace(/\s*\n\s*/g, " ");
  }

  #isHelper(node: SyntaxNode): boolean {
    const callee = this.source.calleeOf(node);
    return callee.startsWith("lab.") || this.#helpers.has(callee);
  }

  /** Of a helper that reads a result, the learner's part is what it was given. */
  #learnersPart(whole: SyntaxNode): SyntaxNode | undefined {
    const node = bare(whole);
    if (node.kind === "Identifier") {
      const origin = this.#originOf(node);
      return origin && this.#learnersPart(origin);
    }
    if (!this.#isHelper(node)) return node.kind === "Block" ? undefined : node;
    const given = parts(node, "arguments").filter(({ kind }) => !/Literal$/.test(kind));
    const action = part(
      given.find(({ kind }) => kind === "ArrowFunction"),
      "body",
    );
    const first = action ?? given[0];
    return first && !isPlain(this.#peek(first)) ? this.#learnersPart(first) : undefined;
  }

  /** The call that made a constant, if nothing but asserts has touched it since. */
  #originOf(variable: SyntaxNode): SyntaxNode | undefined {
    const { source } = this;
    const name = source.of(variable);
    const earlier = this.#around
      .flatMap((holder) => parts(holder, "statements"))
      .concat(parts(source.tree, "statements"))
      .filter((node) => node.end <= variable.start && source.variablesIn(node).includes(name))
      .filter((node) => !/^assert(Equal)?$/.test(source.calleeOf(part(node, "expression"))));
    const [only, ...others] = earlier.filter((node) => node.kind !== "FunctionDeclaration");
    if (!only || others.length > 0 || !source.of(only).startsWith("const ")) return undefined;
    const declarations = parts(part(only, "declarationList"), "declarations");
    const own = declarations.find((each) => source.of(part(each, "name")) === name);
    const made = part(own, "initializer");
    return made && isCall(made) ? made : undefined;
  }

  #peek(node: SyntaxNode | undefined): unknown {
    try {
      return this.site[2](`(${this.source.of(node)})`);
    } catch {
      return undefined;
    }
  }

  #withValues(root: SyntaxNode): string {
    const { source } = this;
    const parameters = nodesIn(root).filter(({ kind }) => kind === "Parameter");
    const local = parameters.flatMap((node) => source.declaredBy(node));
    const plain = (node: SyntaxNode | undefined) => {
      const value = local.includes(source.of(node)) ? undefined : this.#peek(node);
      return isPlain(value) && asCode(value).length <= MAX_VALUE ? asCode(value) : undefined;
    };
    return source.rewritten(root, (node, inner) => {
      if (this.#isHelper(node)) {
        const value = this.#peek(node);
        return value === undefined ? "…" : show(value);
      }
      const isSpread = node.children.some(({ kind }) => kind === "SpreadAssignment");
      // Written out, it would have the keys that it replaces twice.
      const merged = isSpread && !nodesIn(node).some(isCall) && this.#peek(node);
      if (merged && isPlain(merged)) return asCode(merged);
      if (node.kind === "ShorthandPropertyAssignment") {
        const key = (this.respell(node, inner) ?? source.of(node)).replace(/:.*/, "");
        const value = plain(part(node, "name"));
        if (value) return `${key}: ${value}`;
      }
      if (/^Spread/.test(node.kind)) {
        const items = plain(part(node, "expression"))?.slice(1, -1).trim();
        if (items) return items;
      }
      if (node.kind !== "Identifier" || node.role === "name") return this.respell(node, inner);
      const origin = this.#originOf(node);
      if (origin && !this.#isHelper(origin)) return inner(origin);
      return plain(node) ?? this.respell(node, inner);
    });
  }
}
