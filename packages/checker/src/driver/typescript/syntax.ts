// Reading and rewriting the checks' own source.
import type { SyntaxNode } from "@lab/runtime";

/** New text for a node, or nothing to keep it. `inner` gives a node's text, rewritten in turn. */
export type Rewrite = (node: SyntaxNode, inner: (node: SyntaxNode) => string) => string | undefined;

export const part = (node: SyntaxNode | undefined, role: string): SyntaxNode | undefined =>
  node?.children.find((child) => child.role === role);

export const parts = (node: SyntaxNode | undefined, role: string): SyntaxNode[] =>
  node?.children.filter((child) => child.role === role) ?? [];

export function nodesIn(node: SyntaxNode): SyntaxNode[] {
  return [node, ...node.children.flatMap(nodesIn)];
}

export function bare(node: SyntaxNode): SyntaxNode {
  const inner = node.kind === "ParenthesizedExpression" && part(node, "expression");
  return inner ? bare(inner) : node;
}

export const isCall = ({ kind }: SyntaxNode): boolean => /^(Call|New)Expression$/.test(kind);

export class Source {
  constructor(
    readonly text: string,
    readonly tree: SyntaxNode,
  ) {}

  of(node: SyntaxNode | undefined): string {
    return node ? this.text.slice(node.start, node.end) : "";
  }

  /** `lab.law` for `lab.law(…)`, and "" for what is no call. */
  calleeOf(node: SyntaxNode | undefined): string {
    return node?.kind === "CallExpression" ? this.of(part(node, "expression")) : "";
  }

  /** The nodes that hold a stretch of the text, the outermost first. */
  around(start: number, end: number, node = this.tree): SyntaxNode[] {
    const inner = node.children.find((child) => child.start <= start && end <= child.end);
    return inner ? [inner, ...this.around(start, end, inner)] : [];
  }

  /** The variables that a node reads or declares, and not the names of properties. */
  variablesIn(node: SyntaxNode): string[] {
    if (node.kind === "Identifier") return [this.of(node)];
    const hasKey = /^Property(AccessExpression|Assignment)$/.test(node.kind);
    const children = node.children.filter(({ role }) => !hasKey || role !== "name");
    return children.flatMap((child) => this.variablesIn(child));
  }

  /** The names that a statement, a parameter or a pattern declares. */
  declaredBy(node: SyntaxNode): string[] {
    if (node.kind === "Identifier") return [this.of(node)];
    const named = node.children.filter(({ role }) =>
      /^(name|declarationList|declarations|elements)$/.test(role),
    );
    return named.flatMap((child) => this.declaredBy(child));
  }

  rewritten(root: SyntaxNode, rewrite: Rewrite): string {
    const kept = (node: SyntaxNode) => {
      let [text, done] = ["", node.start];
      for (const child of node.children) {
        text += this.text.slice(done, child.start) + changed(child);
        done = child.end;
      }
      return text + this.text.slice(done, node.end);
    };
    const open = new Set<SyntaxNode>();
    const changed = (node: SyntaxNode): string => {
      if (open.has(node)) return kept(node);
      open.add(node);
      const text = rewrite(node, changed) ?? kept(node);
      open.delete(node);
      return text;
    };
    return changed(root);
  }
}
