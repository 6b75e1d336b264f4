import type { CallExpression } from "acorn";
import { simple } from "acorn-walk";
import { applyEdits, type Edit, parseTypeScript } from "./syntax.ts";

const COMPARISONS = new Set(["===", "==", "!==", "!=", "<", "<=", ">", ">="]);

/**
 * `assert(f(x) < 3)` becomes `__assert(["f(x)", "<", () => f(x)], __left(f(x)) < __right(3))`, so
 * that a failure can show the call and both values, and make the call again to trace it.
 */
function instrument(call: CallExpression, code: string): Edit[] {
  const { callee } = call;
  const [test] = call.arguments;
  if (callee.type !== "Identifier" || !/^assert(Equal)?$/.test(callee.name)) return [];
  if (!test || test.type === "SpreadElement") return [];
  const compares =
    callee.name === "assert" && test.type === "BinaryExpression" && COMPARISONS.has(test.operator);
  const subject = compares ? test.left : test;
  const text = code.slice(subject.start, subject.end);
  // Copying a call that spans lines would move the lines after it.
  const again = text.includes("\n") ? "undefined" : `() => (${text})`;
  const facts = `[${JSON.stringify(text)}, "${compares ? test.operator : ""}", ${again}], `;
  const open = code.indexOf("(", callee.end) + 1;
  const wrap = (side: { start: number; end: number }, name: string): Edit[] => [
    [side.start, side.start, `${name}((`],
    [side.end, side.end, "))"],
  ];
  return [
    [callee.start, open, `__${callee.name}(${facts}`],
    ...(compares ? [...wrap(test.left, "__left"), ...wrap(test.right, "__right")] : []),
  ];
}

/** A check as a function of its tools, so that a learner's own `assert` cannot replace them. */
export function compileCheck(source: string): string {
  const { code, tree } = parseTypeScript(source);
  const edits: Edit[] = [];
  simple(tree, { CallExpression: (call) => edits.push(...instrument(call, code)) });
  for (const statement of tree.body) {
    // `export {}` only tells an editor that the file is a module.
    if (statement.type === "ExportNamedDeclaration" && !statement.declaration) {
      edits.push([statement.start, statement.end, ""]);
    }
  }
  const tools = "{ assert, assertEqual, lab, __assert, __assertEqual, __left, __right }";
  return `((${tools}) => {{${applyEdits(code, edits)}\n}})`;
}
