"""Code that a learner can paste under their program to see a failure for themselves."""

import ast
import re
from textwrap import dedent
from typing import Any

from .values import as_code

MAX_LINES = 40
NOTHING = ast.Pass(lineno=1, col_offset=0, end_lineno=1, end_col_offset=0)
RAISES = """try:
    {0}
except {1}:
    pass
else:
    raise AssertionError("no {1}")"""


# Walking a syntax tree is slow here, so names are looked for in the text.
NAME = re.compile(r"""#.*|(?<![fF])(?:"[^"\n]*"|'[^'\n]*')|(?<![\w.])(\w+)\b(?!=[^=])""")


def _names(code: str) -> set[str]:
    return set(NAME.findall(code))


def _uses_lab(node: ast.AST) -> bool:
    return "lab" in _names(ast.unparse(node))


def _defines(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name for alias in node.names}
    parts = (each for part in getattr(node, "targets", [node]) for each in ast.walk(part))
    return {each.id for each in parts if isinstance(each, ast.Name) and type(each.ctx) is ast.Store}


def _needed(by: str, earlier: list[ast.stmt], given: set[str], lines: list[str]) -> list[str]:
    """The earlier statements that define a name which `by` uses, or which those use."""
    defined = [_defines(node) for node in earlier]
    wanted = _names(by) - given
    texts: dict[int, str] = {}
    while found := [at for at, names in enumerate(defined) if at not in texts and names & wanted]:
        for at in found:
            texts[at] = _text(earlier[at], lines)
            wanted |= _names(texts[at])
    return [texts[at] for at in sorted(texts)]


class _WithoutLab(ast.NodeTransformer):
    """Says in plain Python what can be said so."""

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        return ast.Assert(node.test) if node.msg and _uses_lab(node.msg) else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        # A law that has held.
        return ast.Pass() if any(map(_uses_lab, node.decorator_list)) else self.generic_visit(node)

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


def _written(node: ast.stmt, lines: list[str]) -> str:
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
    if first == node.end_lineno:
        return lines[first - 1].encode()[node.col_offset : node.end_col_offset].decode()
    return dedent("\n".join(lines[first - 1 : node.end_lineno]))


def _text(node: ast.stmt, lines: list[str]) -> str:
    text = _written(node, lines)
    if "lab" not in _names(text):
        return text
    return ast.unparse(ast.fix_missing_locations(_WithoutLab().visit(ast.Module([node], []))))


def _stores(node: ast.AST) -> bool:
    return any(isinstance(each, ast.Store) for each in ast.walk(node))


def _is_guard(node: ast.stmt) -> bool:
    """An `if` that only decides whether to assert, or to have `lab` say something."""
    if not isinstance(node, ast.If) or _stores(node):
        return False
    return all(
        isinstance(each, ast.Assert) or _is_guard(each) or _is_said(each)
        for each in node.body + node.orelse
    )


def _is_said(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("lab"), "fail" | "note" | "unchecked"))):
            return True
    return False


def _way_to(line: int, steps: list[ast.stmt]) -> list[ast.stmt]:
    """The statements up to `line`, without the guards by which a check is tolerant."""
    *before, last = [node for node in steps if node.lineno <= line] or [NOTHING]
    way = [node for node in before if not _is_guard(node)]
    if isinstance(last, ast.If) and (last.test.end_lineno or 0) < line:
        is_else = last.orelse and last.orelse[0].lineno <= line
        branch = _way_to(line, last.orelse if is_else else last.body)
        if not _is_said(branch[-1]) and not _stores(last.test):
            return way + branch
    return [*way, last]


def _without_spare(steps: list[ast.stmt], helpers: set[str], lines: list[str]) -> list[ast.stmt]:
    """Leaves out the helpers that only the guards called, and what was worked out for them."""
    kept, used = steps[-1:], _names(_written(steps[-1], lines))
    for node in reversed(steps[:-1]):
        names = _names(_written(node, lines))
        is_helped = isinstance(node, ast.Assign) and names & helpers
        may_go = (is_helped or isinstance(node, ast.FunctionDef)) and _defines(node)
        if not may_go or _defines(node) & used:
            kept.insert(0, node)
            used |= names
    return kept


def _set_before_use(steps: list[ast.stmt], lines: list[str]) -> set[str]:
    """The names that the steps give a value first, and so need from nowhere else."""
    own: set[str] = set()
    used: set[str] = set()
    for node in steps:
        text = _written(node, lines)
        if isinstance(node, ast.Assign):
            own |= _defines(node) - used - _names(text.partition("=")[2])
        used |= _names(text)
    return own


def example(
    source: str, start: int, line: int, law: tuple[int, dict[str, Any]] | None, is_told: bool
) -> str:
    """The block from `start`, or the law's body, up to `line`; and the helpers that it needs."""
    statements, lines = ast.parse(source).body, source.split("\n")
    steps = [node for node in statements if start <= node.lineno <= line]
    values: dict[str, Any] = {}
    if law:
        at, values = law
        functions = (each for each in statements if isinstance(each, ast.FunctionDef))
        function = next((each for each in functions if (each.end_lineno or 0) >= at), None)
        if not function:
            return ""
        start, steps = function.lineno, [node for node in function.body if node.lineno <= line]
    functions_of_checks = {node.name for node in statements if isinstance(node, ast.FunctionDef)}
    steps = _without_spare(_way_to(line, steps), functions_of_checks, lines)
    earlier = [node for node in statements if node.lineno < start]
    given = set(values) | (_set_before_use(steps, lines) if earlier else set())
    assignments = [f"{name} = {as_code(value)}" for name, value in values.items()]
    body = [*assignments, *(_text(node, lines) for node in steps)]
    helpers = _needed("\n".join(body), earlier, given, lines)
    code = "\n".join(text for text in [*helpers, *body] if text not in ("", "pass"))
    # Where the check has said in words what is wrong, its helpers would not make that clearer.
    if is_told and _names(code) & functions_of_checks - {"_"}:
        return ""
    if "lab" in _names(code) or code.count("\n") >= MAX_LINES:
        return ""
    try:
        if law:
            # A `return` that leaves a law early has no meaning outside it.
            compile(code, "<example>", "exec")
    except SyntaxError:
        return ""
    return code
