// Rewrites a check's asserts so that a failure can tell its parts, and marks its calls of methods.
// The driver supplies `__check`.
import ts from "typescript";

const { factory } = ts;
const COMPARISON = /^([=!]==?|[<>]=?|instanceof)$/;
const text = (value: string) => factory.createStringLiteral(value);

function check(name: string, ...args: ts.Expression[]): ts.Expression {
  const callee = factory.createPropertyAccessExpression(factory.createIdentifier("__check"), name);
  return factory.createCallExpression(callee, undefined, args);
}

const bare = (node: ts.Expression): ts.Expression =>
  ts.isParenthesizedExpression(node) ? bare(node.expression) : node;

const isPlainList = (items: readonly ts.Expression[]) =>
  !items.some((item) => ts.isSpreadElement(item) || ts.isOmittedExpression(item));

/** `(a, b) => a < b` */
function testOf(operator: ts.BinaryOperator): ts.Expression {
  const [a, b] = [factory.createIdentifier("a"), factory.createIdentifier("b")];
  const parameters = [a, b].map((name) => factory.createParameterDeclaration([], undefined, name));
  const body = factory.createBinaryExpression(a, operator, b);
  return factory.createArrowFunction([], undefined, parameters, undefined, undefined, body);
}

/** The `a` of `a.b()` or `a[b]()`, if it means the same as a function's argument. */
function isReceiver(node: ts.Node): node is ts.Expression {
  const access = node.parent;
  if (!ts.isPropertyAccessExpression(access) && !ts.isElementAccessExpression(access)) return false;
  const call = access.parent;
  const isCalled = ts.isCallExpression(call) && call.expression === access;
  if (!isCalled || access.expression !== node || ts.isOptionalChain(call)) return false;
  return node.kind !== ts.SyntaxKind.SuperKeyword && !/\.#[^.]+$/.test(access.getText());
}

export const asserts: ts.TransformerFactory<ts.SourceFile> = (context) => (source) => {
  const rewritten = (node: ts.Expression) => ts.visitNode(node, visit, ts.isExpression);

  function term(whole: ts.Expression): ts.Expression {
    const [node, from] = [bare(whole), check("count")];
    if (ts.isArrayLiteralExpression(node) && isPlainList(node.elements)) {
      return check("tuple", from, ...node.elements.map(term));
    }
    return check("term", from, rewritten(node), ...(ts.isIdentifier(node) ? [text("name")] : []));
  }

  function assertion(node: ts.Expression, said: ts.Expression[]): ts.Expression {
    if (ts.isBinaryExpression(node) && COMPARISON.test(node.operatorToken.getText())) {
      const { left, operatorToken: sign, right } = node;
      const terms = [term(left), term(right)];
      return check("compare", text(sign.getText()), testOf(sign.kind), ...terms, ...said);
    }
    const isNegated = ts.isPrefixUnaryExpression(node) && node.getText().startsWith("!");
    const claim = isNegated ? bare(node.operand) : node;
    const holds = isNegated ? factory.createFalse() : factory.createTrue();
    if (ts.isCallExpression(claim) && ts.isPropertyAccessExpression(claim.expression)) {
      const { expression: container, name } = claim.expression;
      const isSearch = /^(includes|has)$/.test(name.text) && isReceiver(container);
      if (isSearch && claim.arguments.length === 1 && isPlainList(claim.arguments)) {
        const terms = [container, ...claim.arguments].map(term);
        return check("contains", holds, text(name.text), ...terms, ...said);
      }
    }
    return check("truthy", holds, term(claim), ...said);
  }

  function visit(node: ts.Node): ts.Node {
    if (ts.isCallExpression(node) && isPlainList(node.arguments)) {
      const [name, [first, ...rest]] = [node.expression.getText(), node.arguments];
      if (name === "assert" && first) return assertion(bare(first), rest.map(rewritten));
      if (name === "assertEqual" && first && rest[0]) {
        return check("equal", term(first), term(rest[0]), ...rest.slice(1).map(rewritten));
      }
    }
    return ts.visitEachChild(node, visitChild, context);
  }

  function visitChild(node: ts.Node): ts.Node {
    return isReceiver(node) ? check("callee", rewritten(node)) : visit(node);
  }

  return ts.visitEachChild(source, visit, context);
};
