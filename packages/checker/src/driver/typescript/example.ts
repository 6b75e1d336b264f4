import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import { lineOf, parseTypeScript } from "./syntax.ts";

const MAX_LINES = 40;

/** Where a check failed: the lines of its frames, outermost first, and a law's smallest inputs. */
export interface Failure {
  readonly lines: readonly number[];
  readonly assignments: readonly string[] | undefined;
}

const lastLine = (node: AnyNode) => node.loc?.end.line ?? 1;

function namesIn(nodes: readonly AnyNode[]): Set<string> {
  const names = new Set<string>();
  for (const node of nodes)
    full(node, (part) => part.type === "Identifier" && names.add(part.name));
  return names;
}

function defines(node: AnyNode): Iterable<string> {
  if (node.type === "VariableDeclaration") {
    return node.declarations.flatMap(({ id }) => (id.type === "Identifier" ? [id.name] : []));
  }
  return "id" in node && node.id?.type === "Identifier" ? [node.id.name] : [];
}

/** The earlier statements that define a name which `by` uses, or which those use. */
function needed(by: readonly AnyNode[], earlier: readonly AnyNode[]): AnyNode[] {
  let helpers: AnyNode[] = [];
  for (;;) {
    const wanted = namesIn([...by, ...helpers]);
    const found = earlier.filter((node) => [...defines(node)].some((name) => wanted.has(name)));
    if (found.length === helpers.length) return helpers;
    helpers = found;
  }
}

/** The statements of `lab.law(generators, (values) => { … })`. */
function lawBody(node: AnyNode | undefined): readonly AnyNode[] {
  if (node?.type !== "ExpressionStatement" || node.expression.type !== "CallExpression") return [];
  const body = node.expression.arguments[1];
  if (body?.type !== "ArrowFunctionExpression") return [];
  return body.body.type === "BlockStatement" ? body.body.body : [];
}

/** Code that a learner can paste under their program to see the failure for themselves. */
export function example(source: string, start: number, failure: Failure): string {
  const { assignments = [], lines } = failure;
  const statements: AnyNode[] = parseTypeScript(source).tree.body;
  const [outer = 0, inner = Infinity] = lines;
  const upToFailure = statements.filter((node) => lineOf(node) <= outer);
  const steps = failure.assignments
    ? lawBody(upToFailure.at(-1)).filter((node) => lineOf(node) <= inner)
    : upToFailure.filter((node) => lineOf(node) >= start);
  const helpers = needed(
    steps,
    upToFailure.filter((node) => !steps.includes(node)),
  );
  if (!failure.assignments && helpers.length + steps.length < 2) return "";
  const sourceLines = source.split("\n");
  const text = (node: AnyNode) => {
    const own = sourceLines.slice(lineOf(node) - 1, lastLine(node));
    const indent = own[0]?.search(/\S/) ?? 0;
    return own.map((line) => line.slice(Math.min(indent, line.search(/\S|$/)))).join("\n");
  };
  const code = [...helpers.map(text), ...assignments, ...steps.map(text)].join("\n");
  // With `lab` in it, it would not run outside the checker, but the inputs are still worth seeing.
  const isUsable =
    !namesIn([...helpers, ...steps]).has("lab") && code.split("\n").length <= MAX_LINES;
  return isUsable ? code : assignments.join("\n");
}
