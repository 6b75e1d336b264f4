"""The learner's call, as feedback shows it: with its values, and with no helper of the checks."""

import ast
import re
from contextlib import suppress
from types import FrameType, FunctionType
from typing import Any

from .failure import CHECKS
from .values import as_code, is_plain, show

MAX_VALUE = 60

OWN_NAMES = re.compile(r"\bfor (.*?) in\b|\blambda ([^:]*):|(\w+) *:=")
"""Those that the call itself binds."""


def scope_of(frame: FrameType) -> dict[str, Any]:
    return {**frame.f_globals, **frame.f_locals}


def _is_helper(node: ast.AST, scope: dict[str, Any]) -> bool:
    if not isinstance(node, ast.Call):
        return False
    if isinstance(node.func, ast.Attribute):
        return getattr(node.func.value, "id", "") == "lab"
    function = scope.get(getattr(node.func, "id", ""))
    return isinstance(function, FunctionType) and function.__code__.co_filename == CHECKS


def _value(node: ast.expr, scope: dict[str, Any]) -> Any:
    return eval(compile(ast.Expression(node), CHECKS, "eval"), scope)


def _is_data(node: ast.expr, scope: dict[str, Any]) -> bool:
    """Whether it is worked out from plain values alone, as `270 - spread` is."""
    parts = list(ast.walk(node))
    values = [scope.get(part.id, ...) for part in parts if isinstance(part, ast.Name)]
    inner = [
        each for value in values for each in (value.values() if type(value) is dict else [value])
    ]
    has_calls = any(isinstance(part, ast.Call | ast.Attribute) for part in parts)
    return not has_calls and all(map(is_plain, inner))


def _replacement(node: ast.AST, scope: dict[str, Any]) -> str | None:
    if isinstance(node, ast.Name) and node.id in scope:
        value = scope[node.id]
        if isinstance(value, type) and value.__module__ != "checks":
            return value.__name__
        if is_plain(value) and len(text := as_code(value)) <= MAX_VALUE:
            return text
    elif isinstance(node, ast.keyword) and node.arg is None and _is_data(node.value, scope):
        with suppress(Exception):
            named = _value(node.value, scope).items()
            return ", ".join(f"{name}={as_code(value)}" for name, value in named) or None
    elif isinstance(node, ast.BinOp) and _is_data(node, scope):
        with suppress(Exception):
            return text if len(text := as_code(_value(node, scope))) <= MAX_VALUE else None
    elif isinstance(node, ast.Call) and _is_helper(node, scope):
        with suppress(Exception):
            return show(_value(node, scope))
        return "…"
    return None


def call_text(call: str, frame: FrameType) -> str | None:
    scope, source = scope_of(frame), f"({call})".encode()
    node = ast.parse(source, mode="eval").body
    while isinstance(node, ast.Call) and _is_helper(node, scope):
        # A helper that reads a result: the learner's part is what it was given.
        given = [each for each in node.args if not isinstance(each, ast.Constant | ast.Lambda)]
        if not given or (isinstance(given[0], ast.Name) and is_plain(scope.get(given[0].id))):
            return None
        node = given[0]
    if isinstance(node, ast.Name):
        return None
    starts = [0]
    for line in source.splitlines(True):
        starts.append(starts[-1] + len(line))
    for own in OWN_NAMES.findall(call):
        for name in re.findall(r"\w+", "".join(own)):
            scope.pop(name, None)

    def span(part: Any) -> tuple[int, int]:
        first = starts[part.lineno - 1] + part.col_offset
        return first, starts[part.end_lineno - 1] + part.end_col_offset

    def edits(part: ast.AST) -> list[tuple[int, int, str]]:
        if (text := _replacement(part, scope)) is not None:
            return [(*span(part), text)]
        if isinstance(part, ast.JoinedStr):
            return []
        return [edit for child in ast.iter_child_nodes(part) for edit in edits(child)]

    (done, end), result = span(node), ""
    for first, last, text in sorted(edits(node)):
        result, done = result + source[done:first].decode() + text, last
    return " ".join(line.strip() for line in (result + source[done:end].decode()).split("\n"))
