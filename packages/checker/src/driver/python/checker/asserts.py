"""Rewrites a check's asserts so that a failed one can show its values."""

import ast
from types import CodeType
from typing import Any

from .problems import CHECKS, Failure

OPERATORS: dict[type[ast.cmpop], str] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}


class Mismatch(Failure):
    """A failed assert. Its values are shown only later, since a law fails many times over."""

    def __init__(self, call: str, operator: str, said: object, *sides: object) -> None:
        super().__init__("mismatch", call=call, operator=operator)
        self.said = said
        self.sides = sides


def _name(identifier: str) -> ast.Name:
    return ast.Name(identifier, ast.Load())


def _keep(identifier: str, value: ast.expr) -> ast.NamedExpr:
    return ast.NamedExpr(ast.Name(identifier, ast.Store()), value)


def _is_literal(node: ast.expr) -> bool:
    return not any(isinstance(part, ast.Name) for part in ast.walk(node))


class _Rewriter(ast.NodeTransformer):
    def __init__(self, source: str) -> None:
        self.source = source

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        test = node.test
        subject: ast.expr = test
        sides: list[Any] = [_name("_left_"), _name("_right_")]
        if isinstance(test, ast.Compare) and len(test.ops) == 1:
            operator = OPERATORS[type(test.ops[0])]
            subject, other = test.left, test.comparators[0]
            test = ast.Compare(_keep("_left_", subject), test.ops, [_keep("_right_", other)])
            if operator == "==" and _is_literal(subject):
                subject, sides = other, sides[::-1]
        elif isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            operator, subject, sides = "==", test.operand, [sides[0], ast.Constant(False)]
            test = ast.UnaryOp(ast.Not(), _keep("_left_", subject))
        else:
            operator, sides = "==", [sides[0], ast.Constant(True)]
            test = _keep("_left_", subject)
        call = ast.Constant(ast.get_source_segment(self.source, subject))
        facts = [call, ast.Constant(operator), node.msg or ast.Constant(None), *sides]
        failure = ast.Raise(ast.Call(_name("__mismatch__"), facts, []))
        guarded = ast.If(ast.UnaryOp(ast.Not(), test), [failure], [])
        return ast.fix_missing_locations(ast.copy_location(guarded, node))


def compile_check(source: str) -> tuple[CodeType, bool]:
    """The check's code, and whether it imports anything."""
    tree = ast.parse(source, CHECKS)
    has_imports = any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(tree))
    return compile(_Rewriter(source).visit(tree), CHECKS, "exec", dont_inherit=True), has_imports
