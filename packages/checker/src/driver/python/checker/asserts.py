"""Rewrites a check's asserts so that a failed one can show its values."""

import ast
import builtins
from types import CodeType
from typing import Any

from .failure import CHECKS, Failure

# The compiler knows `super` by its name, and the others are replaced while checks run.
GUARDABLE = {name for name in vars(builtins) if name[0] != "_"} - {
    "super",
    "open",
    "input",
    "print",
}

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


def _is_call(node: ast.expr) -> bool:
    return isinstance(node, ast.Call | ast.Attribute | ast.Subscript | ast.BinOp)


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
            elif operator.endswith("in") and not _is_literal(other) and not _is_call(subject):
                # The learner's result is the container.
                subject, sides = other, sides[::-1]
                operator = "contains" if operator == "in" else "lacks"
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


def _guard_built_ins(tree: ast.Module) -> list[str]:
    """Renames `str` in `str(x)` and `isinstance(x, str)`, away from a learner's variable."""
    nodes = list(ast.walk(tree))
    own = {getattr(node, "name", None) or getattr(node, "arg", None) for node in nodes}
    own |= {node.id for node in nodes if isinstance(node, ast.Name) and type(node.ctx) is ast.Store}
    guarded: set[str] = set()
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        is_about_types = getattr(call.func, "id", "") in ("isinstance", "issubclass")
        kinds = (
            [part for kind in call.args[1:] for part in ast.walk(kind)] if is_about_types else []
        )
        for name in call.func, *kinds:
            if isinstance(name, ast.Name) and name.id in GUARDABLE - own:
                guarded.add(name.id)
                name.id = f"<{name.id}>"
    return sorted(guarded)


def compile_check(source: str) -> tuple[CodeType, list[str]]:
    """The check's code, and the built-in names that it calls as `<name>`."""
    tree = _Rewriter(source).visit(ast.parse(source, CHECKS))
    guarded = _guard_built_ins(tree)
    return compile(tree, CHECKS, "exec", dont_inherit=True), guarded
