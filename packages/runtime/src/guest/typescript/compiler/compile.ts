import ts from "typescript";
import { Halt } from "../../halt.ts";
import type { Script } from "../platform.ts";
import { asserts } from "./asserts.ts";
import { hooked } from "./hooks.ts";
import { nodesIn, TARGET, unlessTooDeep } from "./parse.ts";
import { TopLevel } from "./top-level.ts";

export interface Dialect {
  /** Whether each top-level statement may fall alone. */
  readonly isGuarded: boolean;
  readonly hasLegacyDecorators: boolean;
  /** Checks have their asserts rewritten, and look among given names before the global ones. */
  readonly isChecks?: boolean;
}

/** The name of the function that holds a file's top-level code. */
export const TOP = "__top";

const MAX_KEPT = 2000;
const keptChecks = new Map<string, Script>();

function awaits(source: ts.SourceFile): boolean {
  return nodesIn(source, ts.isFunctionLike).some(
    (node) => ts.isAwaitExpression(node) || node.kind === ts.SyntaxKind.AwaitKeyword,
  );
}

/**
 * Makes a CommonJS module of `text`. The code's value is a function of the names that it may see
 * beside the global ones; that gives a function of the module's own, and that its top-level code.
 */
export function compile(text: string, file: string, dialect: Dialect): Script {
  let isAsync = false;
  const topLevel = new TopLevel(dialect.isGuarded, /\.c?js$/i.test(file));
  const inspect = () => (source: ts.SourceFile) => {
    isAsync = awaits(source);
    return source;
  };
  const { outputText, sourceMapText, diagnostics } = unlessTooDeep(file, () =>
    ts.transpileModule(text.replace(/^(\ufeff?)#!/, "$1//"), {
      fileName: "module.ts",
      reportDiagnostics: true,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
      compilerOptions: {
        target: TARGET,
        module: ts.ModuleKind.CommonJS,
        sourceMap: true,
        removeComments: true,
        experimentalDecorators: dialect.hasLegacyDecorators,
        // A field that is defined would hide the accessor that a legacy decorator gave it.
        useDefineForClassFields: !dialect.hasLegacyDecorators,
      },
      transformers: {
        before: [inspect, ...(dialect.isChecks ? [asserts] : []), topLevel.before, hooked],
        after: [topLevel.after],
      },
    }),
  );
  const [mistake] = diagnostics ?? [];
  if (mistake) {
    // A bracket that is never closed is missed at the end of the file, where there is nothing to show.
    const { file: tree, start = 0 } = mistake;
    const unclosed = start >= text.trimEnd().length ? tree?.statements.at(-1) : undefined;
    const at = tree?.getLineAndCharacterOfPosition(unclosed?.getStart(tree) ?? start);
    const place = at && { line: at.line + 1, column: at.character + 1 };
    const said = ts.flattenDiagnosticMessageText(mistake.messageText, "\n");
    throw new Halt({ kind: "syntax", text: said, file, ...place });
  }
  const own = "{ exports, require, module, __filename, __dirname, __lab }";
  const top = `${isAsync ? "async " : ""}function ${TOP}() {`;
  const head = `((__names) => { ${dialect.isChecks ? "with (__names)" : ""} return (${own}) => ${top}`;
  const { mappings } = JSON.parse(sourceMapText ?? "{}");
  return { file, code: `${head}\n${outputText}\n}})`, mappings: `;${mappings}` };
}

/** The same checks are run on one program after another, so they are kept. */
export function compileChecks(text: string): Script {
  const dialect = { isGuarded: false, hasLegacyDecorators: false, isChecks: true };
  const script = keptChecks.get(text) ?? compile(text, "<checks>", dialect);
  if (keptChecks.size >= MAX_KEPT) keptChecks.clear();
  keptChecks.set(text, script);
  return script;
}
