import type { AnyNode, ClassDeclaration, FunctionDeclaration, Node } from "acorn";
import type { Declaration } from "../../protocol.ts";
import { Halt } from "../halt.ts";
import { applyEdits, type Edit, lineOf, parseTypeScript } from "./syntax.ts";

/** A learner's program as a plain script, whose top-level names the checks can see. */
export interface Script {
  readonly code: string;
  readonly declarations: readonly Declaration[];
}

const HOST_MODULE = /^(node:|(fs|os|std|net|https?|process|child_process)(\/|$))/;
const isFunction = (node?: Node | null) => node?.type.endsWith("FunctionExpression") === true;

function declarationOf(node: ClassDeclaration | FunctionDeclaration, code: string): Declaration {
  const common = { name: node.id.name, line: lineOf(node) };
  if (node.type === "FunctionDeclaration") {
    return { ...common, kind: "function", bases: [], methods: [] };
  }
  const methods = node.body.body.flatMap((member) =>
    member.type !== "StaticBlock" && isFunction(member.value)
      ? [{ name: code.slice(member.key.start, member.key.end), line: lineOf(member) }]
      : [],
  );
  const bases = node.superClass ? [code.slice(node.superClass.start, node.superClass.end)] : [];
  return { ...common, kind: "class", bases, methods };
}

/** `class A {}`, `function f() {}` and `const f = () => {}`, which is how many write a function. */
function declarationsIn(node: AnyNode, code: string): Declaration[] {
  if ((node.type === "ClassDeclaration" || node.type === "FunctionDeclaration") && node.id) {
    return [declarationOf(node, code)];
  }
  if (node.type !== "VariableDeclaration") return [];
  return node.declarations.flatMap(({ id, init }) =>
    id.type === "Identifier" && isFunction(init)
      ? [{ kind: "function", name: id.name, line: lineOf(id), bases: [], methods: [] }]
      : [],
  );
}

/** Drops types and `export`, and has each declaration report what it made to `__declared__`. */
export function compileProgram(source: string, strict: boolean): Script {
  const { code, tree } = parseTypeScript(source);
  if (tree.body.length === 0) throw new Halt({ kind: "empty" });
  const edits: Edit[] = [];
  const declarations: Declaration[] = [];
  for (const statement of tree.body) {
    if ("source" in statement && statement.source) {
      const name = String(statement.source.value);
      const kind = strict && HOST_MODULE.test(name) ? "forbidden" : "module";
      throw new Halt({ kind, name, line: lineOf(statement) });
    }
    let inner: AnyNode = statement;
    if (
      statement.type === "ExportNamedDeclaration" ||
      statement.type === "ExportDefaultDeclaration"
    ) {
      inner = statement.declaration ?? statement;
      const isNamed = statement.type === "ExportNamedDeclaration" || ("id" in inner && inner.id);
      if (inner === statement) edits.push([statement.start, statement.end, ""]);
      else if (isNamed) edits.push([statement.start, inner.start, ""]);
      else edits.push([statement.start, code.indexOf("default", statement.start) + 7, "void"]);
    }
    for (const declaration of declarationsIn(inner, code)) {
      const { name } = declaration;
      declarations.push(declaration);
      edits.push([statement.end, statement.end, `;__declared__("${name}", ${name});`]);
    }
  }
  return { code: applyEdits(code, edits), declarations };
}
