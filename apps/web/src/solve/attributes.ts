// What the learner's own classes hold, as far as their text shows. Nothing is run.
import type { SyntaxNode, Tree } from "@lezer/common";

export interface Attribute {
  readonly name: string;
  readonly kind: "method" | "property";
  /** The class that gives it. */
  readonly owner: string;
}

export interface ClassOutline {
  readonly name: string;
  readonly bases: readonly string[];
  readonly attributes: readonly Attribute[];
}

// The names are those of Lezer's grammars: Python's first, then JavaScript's.
const CLASS = /^Class(Definition|Declaration|Expression)$/;
const FUNCTION = /^(FunctionDefinition|MethodDeclaration)$/;

/** The class that a node is written in. */
export function classAround(node: SyntaxNode | null): SyntaxNode | null {
  return node && !CLASS.test(node.name) ? classAround(node.parent) : node;
}

/** Whether a statement stands in the class's body itself, and not in a method's. */
function isInBody({ parent }: SyntaxNode): boolean {
  if (parent?.name === "DecoratedStatement") return isInBody(parent);
  return CLASS.test(parent?.parent?.name ?? "");
}

/** What a name declares, if that is an attribute of the class around it. */
function kindOf(node: SyntaxNode, read: (node: SyntaxNode) => string) {
  const { name, parent, prevSibling } = node;
  if (!parent) return undefined;
  if (/PropertyName$/.test(name) && parent.firstChild) {
    const isOwn = /^(self|this|cls)$/.test(read(parent.firstChild));
    return isOwn && /^Assign/.test(parent.parent?.name ?? "") && isTarget(parent)
      ? "property"
      : undefined;
  }
  // TypeScript's `constructor(readonly hp: number)`.
  if (name === "VariableDefinition" && /^(Privacy|readonly)$/.test(prevSibling?.name ?? ""))
    return "property";
  if (!/^(VariableName|(Private)?PropertyDefinition)$/.test(name) || !isInBody(parent))
    return undefined;
  if (FUNCTION.test(parent.name)) return "method";
  const isField = parent.name === "AssignStatement" ? isTarget(node) : name !== "VariableName";
  return isField ? "property" : undefined;
}

/** Whether a node stands before its statement's `=`, or before a type with none. */
function isTarget({ nextSibling }: SyntaxNode): boolean {
  if (!nextSibling) return false;
  return /^(AssignOp|Equals|TypeDef)$/.test(nextSibling.name) || isTarget(nextSibling);
}

/** A class's name, its parents, and the attributes that it gives itself. */
export function outlineOf(node: SyntaxNode, text: string): ClassOutline {
  const read = ({ from, to }: SyntaxNode) => text.slice(from, to);
  const head = text.slice(node.from, node.lastChild?.from);
  const [, name = "", parents = ""] = /class\s+([\p{ID_Continue}$]+)(.*)/su.exec(head) ?? [];
  const attributes: Attribute[] = [];
  node.cursor().iterate(({ node: inner }) => {
    if (CLASS.test(inner.name)) return inner.from === node.from;
    const kind = kindOf(inner, read);
    if (kind) attributes.push({ name: read(inner), kind, owner: name });
    return true;
  });
  return { name, bases: parents.match(/[\p{ID_Continue}$]+/gu) ?? [], attributes };
}

/** Every class of a file. */
export function classesIn(tree: Tree, text: string): ClassOutline[] {
  const classes: ClassOutline[] = [];
  tree.iterate({
    enter({ name, node }) {
      if (CLASS.test(name)) classes.push(outlineOf(node, text));
    },
  });
  return classes;
}

/** The attributes of these classes and then of their ancestors, each name once. */
export function attributesOf(first: readonly ClassOutline[], all: readonly ClassOutline[]) {
  const lineage = new Set(first);
  for (const { bases } of lineage) {
    for (const other of all) if (bases.includes(other.name)) lineage.add(other);
  }
  const found = new Map<string, Attribute>();
  for (const attribute of [...lineage].flatMap(({ attributes }) => attributes)) {
    if (!found.has(attribute.name)) found.set(attribute.name, attribute);
  }
  found.delete("constructor");
  return [...found.values()];
}
