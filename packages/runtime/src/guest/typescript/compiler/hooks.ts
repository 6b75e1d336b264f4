import ts from "typescript";

const { factory } = ts;

/** A call to one of the `Hooks` in inside/modules.ts. */
export function hook(name: string, ...args: ts.Expression[]): ts.Expression {
  const callee = factory.createPropertyAccessExpression(factory.createIdentifier("__lab"), name);
  return factory.createCallExpression(callee, undefined, args);
}

/** `() => a` and `(__value) => a = __value` */
export function accessors(variable: () => ts.Expression): ts.Expression[] {
  const arrow = (parameters: ts.ParameterDeclaration[], body: ts.Expression) =>
    factory.createArrowFunction([], undefined, parameters, undefined, undefined, body);
  const value = factory.createIdentifier("__value");
  const parameter = factory.createParameterDeclaration([], undefined, value);
  return [arrow([], variable()), arrow([parameter], factory.createAssignment(variable(), value))];
}

/** `catch (e) { … }` first lets a stop pass, so that `process.exit()` cannot be caught. */
function passingStops(clause: ts.CatchClause): ts.CatchClause {
  const statements = [
    factory.createExpressionStatement(hook("caught")),
    ...clause.block.statements,
  ];
  const block = factory.updateBlock(clause.block, statements);
  return factory.updateCatchClause(clause, clause.variableDeclaration, block);
}

/** QuickJS tells nobody of a rejection that is left unhandled, so a dropped promise is watched. */
function watched(statement: ts.ExpressionStatement): ts.Statement {
  const { expression } = statement;
  const call = ts.isVoidExpression(expression) ? expression.expression : expression;
  const isDropped = ts.isCallExpression(call) || ts.isNewExpression(call);
  if (!isDropped || call.expression.kind === ts.SyntaxKind.SuperKeyword) return statement;
  return factory.updateExpressionStatement(statement, hook("dropped", call));
}

/** `static #a = 1;` is followed by `static { __lab.hides(() => this.#a, (v) => this.#a = v); }` */
function shown(field: ts.PropertyDeclaration, name: ts.PrivateIdentifier): ts.ClassElement[] {
  const access = () => factory.createPropertyAccessExpression(factory.createThis(), name);
  const call = hook("hides", ...accessors(access));
  const block = factory.createBlock([factory.createExpressionStatement(call)]);
  return [field, factory.createClassStaticBlockDeclaration(block)];
}

/** Rewrites what a module cannot do in QuickJS without the platform's help. */
export const hooked: ts.TransformerFactory<ts.SourceFile> = (context) => (source) => {
  const hasPromises = /\b(async|Promise|then)\b/.test(source.text);
  const visit = (original: ts.Node): ts.VisitResult<ts.Node> => {
    const node = ts.visitEachChild(original, visit, context);
    if (ts.isCatchClause(node)) return passingStops(node);
    if (hasPromises && ts.isExpressionStatement(node) && node.pos >= 0) return watched(node);
    if (ts.isPropertyDeclaration(node) && ts.isPrivateIdentifier(node.name)) {
      const isStatic = node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.StaticKeyword);
      if (isStatic && ts.isSourceFile(original.parent.parent)) return shown(node, node.name);
    }
    const isMeta = ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword;
    return isMeta ? hook("meta") : node;
  };
  return ts.visitEachChild(source, visit, context);
};
