import ts from "typescript";

const { factory } = ts;

/** A call to one of the `Hooks` in inside/modules.ts. */
export function hook(name: string, ...args: ts.Expression[]): ts.Expression {
  const callee = factory.createPropertyAccessExpression(factory.createIdentifier("__lab"), name);
  return factory.createCallExpression(callee, undefined, args);
}

/** `catch (e) { … }` first lets a stop pass, so that `process.exit()` cannot be caught. */
function passingStops(clause: ts.CatchClause): ts.CatchClause {
  const statements = [factory.createExpressionStatement(hook("pass")), ...clause.block.statements];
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

/** Rewrites what a module cannot do in QuickJS without the platform's help. */
export const hooked: ts.TransformerFactory<ts.SourceFile> = (context) => (source) => {
  const hasPromises = /\b(async|Promise|then)\b/.test(source.text);
  const visit = (original: ts.Node): ts.Node => {
    const node = ts.visitEachChild(original, visit, context);
    if (ts.isCatchClause(node)) return passingStops(node);
    if (hasPromises && ts.isExpressionStatement(node) && node.pos >= 0) return watched(node);
    const isMeta = ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword;
    return isMeta ? hook("meta") : node;
  };
  return ts.visitEachChild(source, visit, context);
};
