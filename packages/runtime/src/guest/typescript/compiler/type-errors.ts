// The driver `types`. It is loaded only on use, with the standard library's declarations.
import types from "harness:types";
import type { Language } from "@lab/text";
import ts from "typescript";
import { MAX_TYPE_ERRORS, type TypeMistake } from "../../../type-errors.ts";
import { lineAt, nodesIn, parse } from "./parse.ts";
import { PLATFORM_TYPES } from "./platform-types.ts";
import type { Project } from "./project.ts";
import { typed } from "./typed.ts";

const MAX_TEXT = 600;

/** A package's types are not here, which is no fault of the program. */
const MISSING_PACKAGE = new Set([2307, 2580, 2591, 2688, 2732, 2882]);
const IMPLICIT_ANY = new Set([7006, 7019, 7031]);

const DECLARATIONS = Object.entries({ ...types.libraries, "platform.d.ts": PLATFORM_TYPES }).map(
  ([name, text]) => parse(text, `/:library/${name}`),
);

/** A callback takes its types from the function that it is given to, which may be a package's. */
function isInCallback(tree: ts.SourceFile, at: number): boolean {
  const parameter = nodesIn(tree).findLast((n) => ts.isParameter(n) && n.pos <= at && at < n.end);
  return parameter !== undefined && ts.isCallOrNewExpression(parameter.parent.parent);
}

function isOurs({ code, start = 0 }: ts.Diagnostic, tree: ts.SourceFile): boolean {
  const isOwnModule = /^["']\.(?!.*\.json["'])/.test(
    tree.text.slice(start).split("\n", 1)[0] ?? "",
  );
  if (MISSING_PACKAGE.has(code)) return !isOwnModule;
  return IMPLICIT_ANY.has(code) && isInCallback(tree, start);
}

/** The compiler keeps its language in a global, and its own way to set that is from a file. */
function speak(language: Language): void {
  const messages = language === "ru" ? types.russian : "{}";
  ts.validateLocaleAndSetLanguage("ru", {
    getExecutingFilePath: () => "",
    resolvePath: (path) => path,
    fileExists: () => true,
    readFile: () => messages,
  });
}

export function typeErrors(project: Project, language: Language): TypeMistake[] {
  speak(language);
  try {
    const trees = project.modules.map((file) => project.tree(file));
    const experimentalDecorators = project.hasLegacyDecorators;
    const program = typed([...DECLARATIONS, ...trees], { experimentalDecorators });
    const inTypeScript = project.modules.filter((file) => !/\.[cm]?js$/i.test(file));
    const all = inTypeScript.flatMap((file) => {
      const tree = project.tree(file);
      const unparsed = program.getSyntacticDiagnostics(tree);
      // What does not parse has no types to speak of.
      const found =
        unparsed.length > 0 ? unparsed.slice(0, 1) : program.getSemanticDiagnostics(tree);
      const size = project.textOf(file)?.length ?? 0;
      const own = found.filter((each) => !isOurs(each, tree)).slice(0, MAX_TYPE_ERRORS);
      return own.map(({ code, start = 0, length = 0, messageText }) => {
        const [from, to] = [Math.min(start, size), Math.min(start + length, size)];
        const text = ts.flattenDiagnosticMessageText(messageText, "\n").slice(0, MAX_TEXT);
        return { file, line: lineAt(tree, from), from, to, code, text };
      });
    });
    return all.slice(0, MAX_TYPE_ERRORS);
  } finally {
    speak("en");
  }
}
