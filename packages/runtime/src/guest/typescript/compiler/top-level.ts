import ts from "typescript";
import { accessors, hook } from "./hooks.ts";
import { lineAt, lineOf } from "./parse.ts";

const { factory } = ts;
const id = (name: string) => factory.createIdentifier(name);
const statementOf = (expression: ts.Expression) => factory.createExpressionStatement(expression);
const declare = (flags: ts.NodeFlags, ...declarations: ts.VariableDeclaration[]) =>
  factory.createVariableStatement([], factory.createVariableDeclarationList(declarations, flags));
const variable = (name: string, value?: ts.Expression) =>
  factory.createVariableDeclaration(name, undefined, undefined, value);

function namesOf(node: ts.Node): string[] {
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(namesOf);
  if (ts.isObjectBindingPattern(node) || ts.isArrayBindingPattern(node)) {
    return [...node.elements].flatMap(namesOf);
  }
  const isNamed =
    ts.isVariableDeclaration(node) ||
    ts.isBindingElement(node) ||
    ts.isClassDeclaration(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isEnumDeclaration(node) ||
    ts.isModuleDeclaration(node);
  return isNamed && node.name ? namesOf(node.name) : [];
}

/**
 * Hands a module's top-level names to the platform, and tells it of each statement's end. Where it
 * is guarded, each statement may also fall alone.
 */
export class TopLevel {
  /** By the mark that follows each of the source's statements, that statement. */
  readonly #marks = new Map<ts.Node, ts.Statement>();
  #written = new Set<string>();
  #repeated = new Set<string>();
  #isSloppy = false;

  constructor(
    readonly isGuarded: boolean,
    readonly isJavaScript: boolean,
  ) {}

  /** One statement may become several, so the marks go in while it is still TypeScript. */
  readonly before: ts.TransformerFactory<ts.SourceFile> = () => (source) => {
    this.#written = new Set(source.statements.flatMap(namesOf));
    this.#isSloppy =
      this.isJavaScript && !ts.isExternalModule(source) && !/use strict/.test(source.text);
    const marked = source.statements.flatMap((statement, at) => {
      const mark = statementOf(hook("after", factory.createNumericLiteral(at)));
      this.#marks.set(mark, statement);
      return [statement, mark];
    });
    return factory.updateSourceFile(source, marked);
  };

  readonly after: ts.TransformerFactory<ts.SourceFile> = () => (source) => {
    const names = source.statements.flatMap(namesOf).filter((name) => this.#written.has(name));
    const seen = new Set<string>();
    this.#repeated = new Set(names.filter((name) => seen.has(name) || !seen.add(name)));
    const body: ts.Statement[] = [];
    let open: ts.Statement[] = [];
    for (const statement of source.statements) {
      const written = this.#marks.get(ts.getOriginalNode(statement));
      if (written) {
        body.push(...open.flatMap((each) => this.#form(each, written)), statement);
        open = [];
      } else if (!isDirective(statement)) open.push(statement);
    }
    const strict = this.#isSloppy ? [] : [statementOf(factory.createStringLiteral("use strict"))];
    return factory.updateSourceFile(source, [...strict, exposing([...seen]), ...body, ...open]);
  };

  #form(statement: ts.Statement, written: ts.Statement): ts.Statement[] {
    if (!this.isGuarded || ts.isImportDeclaration(written)) return [statement];
    const { None } = ts.NodeFlags;
    const [name = ""] = namesOf(statement);
    const guarded = (statements: ts.Statement[], fallen: string[]) =>
      guard(written, statements, fallen);
    if (ts.isFunctionDeclaration(statement)) {
      if (!this.#repeated.has(name) || !statement.body) return [statement];
      const { modifiers, asteriskToken, parameters, body } = statement;
      const value = factory.createFunctionExpression(
        modifiers?.filter(ts.isModifier),
        ...([asteriskToken, name, undefined, parameters, undefined, body] as const),
      );
      return [declare(None, variable(name, value))];
    }
    if (ts.isClassDeclaration(statement) && this.#written.has(name)) {
      const { heritageClauses, members } = statement;
      const value = factory.createClassExpression([], name, undefined, heritageClauses, members);
      return [guarded([declare(None, variable(name, ts.setTextRange(value, statement)))], [name])];
    }
    if (ts.isClassDeclaration(statement)) return [statement];
    if (!ts.isVariableStatement(statement)) return [guarded([statement], [])];
    const { flags, declarations } = statement.declarationList;
    return declarations.flatMap((declaration) => {
      const names = namesOf(declaration).filter((each) => this.#written.has(each));
      const isConstant = flags & ts.NodeFlags.Const && !names.some((n) => this.#repeated.has(n));
      if (!isConstant || names.length === 0) return [guarded([declare(None, declaration)], names)];
      // A constant must stay one, so it is made inside the guard and copied out.
      const copy = (name: string) => `__made_${name}`;
      const made = declare(None, ...names.map((each) => variable(copy(each), id(each))));
      return [
        guarded([declare(ts.NodeFlags.Const, declaration), made], names.map(copy)),
        declare(ts.NodeFlags.Const, ...names.map((each) => variable(each, id(copy(each))))),
      ];
    });
  }
}

function isDirective(statement: ts.Statement): boolean {
  return ts.isExpressionStatement(statement) && ts.isStringLiteral(statement.expression);
}

/** `if (__lab.begins(3, 5)) try { … } catch (__error) { a = b = __lab.fell(__error); }` */
function guard(written: ts.Statement, statements: ts.Statement[], fallen: string[]): ts.Statement {
  const lines = [lineOf(written), lineAt(written.getSourceFile(), written.end)];
  const recovery = fallen.reduce(
    (value, name) => factory.createAssignment(id(name), value),
    hook("fell", id("__error")),
  );
  return factory.createIfStatement(
    hook("begins", ...lines.map((line) => factory.createNumericLiteral(line))),
    factory.createTryStatement(
      factory.createBlock(statements, true),
      factory.createCatchClause("__error", factory.createBlock([statementOf(recovery)], true)),
      undefined,
    ),
  );
}

/** `__lab.expose(["a", () => a, (__value) => a = __value], …)` */
function exposing(names: string[]): ts.Statement {
  const all = names.map((name) =>
    factory.createArrayLiteralExpression([
      factory.createStringLiteral(name),
      ...accessors(() => id(name)),
    ]),
  );
  return statementOf(hook("expose", factory.createArrayLiteralExpression(all)));
}
