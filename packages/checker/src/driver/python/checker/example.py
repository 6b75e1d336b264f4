"""Code that a learner can paste under their program to see a failure for themselves."""

import ast
from textwrap import dedent
from typing import Any

MAX_LINES = 40


def _names(nodes: list[ast.stmt], context: type[ast.expr_context]) -> set[str]:
    parts = [part for node in nodes for part in ast.walk(node)]
    return {part.id for part in parts if isinstance(part, ast.Name) and type(part.ctx) is context}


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
    earlier = [node for node in statements if node.lineno < start]
    helpers = _needed(steps, earlier, set(values))
    if not law and len(helpers) + len(steps) < 2:
        return ""
    assignments = [f"{name} = {value!r}" for name, value in values.items()]
    if "lab" in _names(helpers + steps, ast.Load):
        # It would not run outside the checker, but the inputs are still worth seeing.
        return "\n".join(assignments)
    lines = source.split("\n")

    def text(node: ast.stmt) -> str:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
        return dedent("\n".join(lines[first - 1 : node.end_lineno]))

    code = "\n".join([*map(text, helpers), *assignments, *map(text, steps)])
    return code if code.count("\n") < MAX_LINES else "\n".join(assignments)
