"""Code that a learner can paste under their program to see a failure for themselves."""

import ast
from collections.abc import Sequence
from copy import deepcopy
from textwrap import dedent
from typing import Any

from .values import as_code

MAX_LINES = 40
RAISES = """try:
    {0}
except {1}:
    pass
else:
    raise AssertionError("no {1}")"""


def _names(nodes: Sequence[ast.AST], context: type[ast.expr_context]) -> set[str]:
    parts = [part for node in nodes for part in ast.walk(node)]
    return {part.id for part in parts if isinstance(part, ast.Name) and type(part.ctx) is context}


def _uses_lab(nodes: Sequence[ast.AST]) -> bool:
    return "lab" in _names(nodes, ast.Load)


def _defines(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name for alias in node.names}
    return _names([node], ast.Store)


def _needed(by: list[ast.stmt], earlier: list[ast.stmt], given: set[str]) -> list[ast.stmt]:
    """The earlier statements that define a name which `by` uses, or which those use."""
    needed: list[ast.stmt] = []
    while True:
        wanted = _names(needed, ast.Load) | (_names(by, ast.Load) - given)
        found = [node for node in earlier if _defines(node) & wanted]
        if len(found) == len(needed):
            return needed
        needed = found


class _WithoutLab(ast.NodeTransformer):
    """Says in plain Python what can be said so."""

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        return ast.Assert(node.test) if node.msg and _uses_lab([node.msg]) else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        # A law that has held.
        return ast.Pass() if _uses_lab(node.decorator_list) else self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.stmt | list[ast.stmt]:
        match node.value:
            case ast.Call(ast.Attribute(ast.Name("lab"), "note" | "unchecked")):
                return ast.Pass()
            case ast.Call(ast.Attribute(ast.Name("lab"), "fail")):
                return ast.parse("raise AssertionError").body
            case ast.Call(ast.Attribute(ast.Name("lab"), "seed"), [seed]):
                return ast.parse(f"import random\nrandom.seed({ast.unparse(seed)})").body
            case ast.Call(ast.Attribute(ast.Name("lab"), "raises"), [kind, ast.Lambda(body=call)]):
                return ast.parse(RAISES.format(ast.unparse(call), ast.unparse(kind))).body
        return node


def _text(node: ast.stmt, source: str) -> str:
    if _uses_lab([node]):
        module = _WithoutLab().visit(ast.Module([deepcopy(node)], []))
        return ast.unparse(ast.fix_missing_locations(module))
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
    if first == node.lineno == node.end_lineno:
        return ast.get_source_segment(source, node) or ""
    return dedent("\n".join(source.split("\n")[first - 1 : node.end_lineno]))


def _texts(nodes: list[ast.stmt], source: str) -> list[str]:
    return [text for node in nodes if (text := _text(node, source)) != "pass"]


def example(source: str, start: int, line: int, law: tuple[int, dict[str, Any]] | None) -> str:
    """The block from `start`, or the law's body, up to `line`; and the helpers that it needs."""
    statements = ast.parse(source).body
    steps = [node for node in statements if start <= node.lineno <= line]
    values: dict[str, Any] = {}
    if law:
        at, values = law
        functions = (each for each in statements if isinstance(each, ast.FunctionDef))
        function = next((each for each in functions if (each.end_lineno or 0) >= at), None)
        if not function:
            return ""
        start, steps = function.lineno, [node for node in function.body if node.lineno <= line]
    assignments = [f"{name} = {as_code(value)}" for name, value in values.items()]
    try:
        body = "\n".join([*assignments, *_texts(steps, source)])
        earlier = [node for node in statements if node.lineno < start]
        helpers = _needed(ast.parse(body).body, earlier, set(values))
        code = "\n".join([*_texts(helpers, source), body])
        tree = ast.parse(code)
        # A `return` that leaves a law early has no meaning outside it.
        compile(tree, "<example>", "exec")
    except SyntaxError:
        return ""
    return "" if _uses_lab(tree.body) or code.count("\n") >= MAX_LINES else code
