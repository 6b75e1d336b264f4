import ts from "typescript";
import { Halt } from "../../halt.ts";

/** What QuickJS runs as it is. Decorators are later than that, so they are compiled away. */
export const TARGET = ts.ScriptTarget.ES2023;

/** A tree is walked by recursion, so one that is too deep overflows the stack. */
export function unlessTooDeep<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError ? new Halt({ kind: "nesting", file }) : error;
  }
}

/** Reads as much as it can. JavaScript is read as TypeScript. */
export function parse(text: string, file: string): ts.SourceFile {
  const options = { languageVersion: TARGET, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  return unlessTooDeep(file, () =>
    ts.createSourceFile(file, text, options, true, ts.ScriptKind.TS),
  );
}

export function lineAt(source: ts.SourceFile, position: number): number {
  return source.getLineAndCharacterOfPosition(position).line + 1;
}

export function lineOf(node: ts.Node): number {
  return lineAt(node.getSourceFile(), node.getStart());
}

/** Every node under `root`, except what is under those that `isClosed`. */
export function nodesIn(root: ts.Node, isClosed?: (node: ts.Node) => boolean): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    if (!isClosed?.(node)) node.forEachChild(visit);
  };
  root.forEachChild(visit);
  return nodes;
}
