"""Where in the program's text a frame stands."""

import ast
import linecache
import re
from functools import cache
from itertools import islice
from types import FrameType
from typing import Any

from runtime.problems import file_of


@cache
def _lines(path: str) -> list[str]:
    return re.split(r"\r\n?|\n", "".join(linecache.getlines(path)))


@cache
def _statements(path: str) -> dict[int, tuple[int, int]]:
    try:
        tree = ast.parse("\n".join(_lines(path)))
    except (SyntaxError, ValueError):
        return {}
    spans: dict[int, tuple[int, int]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
            head = [part for part in ast.iter_child_nodes(node) if not _is_block(part)]
            ends = [getattr(each, "end_lineno", 0) for part in head for each in ast.walk(part)]
            is_simple = not any(map(_is_block, ast.iter_child_nodes(node)))
            last = (node.end_lineno or first) if is_simple else max([node.lineno, *ends])
            spans.update(dict.fromkeys(range(first, last + 1), (first, last)))
    return spans


def _is_block(node: ast.AST) -> bool:
    return isinstance(node, ast.stmt | ast.ExceptHandler | ast.match_case)


def statement_at(path: str, line: int) -> tuple[int, int]:
    """The first and last lines of a statement, or of the head of one that has a block."""
    return _statements(path).get(line, (line, line))


def expression_in(frame: FrameType) -> dict[str, Any] | None:
    """What the frame is working out, such as `a + b`. Its `column` counts as JavaScript does."""
    code = frame.f_code
    first, last, start, end = next(islice(code.co_positions(), frame.f_lasti // 2, None))
    lines = [line.encode() for line in _lines(code.co_filename)[(first or 1) - 1 : last]]
    if not (first and lines) or start is None or end is None:
        return None
    before = lines[0][:start].decode(errors="replace")
    lines[-1] = lines[-1][:end]
    text = b"\n".join(lines)[start:].decode(errors="replace")
    return {
        "file": file_of(code),
        "line": first,
        "column": len(before.encode("utf-16-le")) // 2,
        "length": len(text.partition("\n")[0].encode("utf-16-le")) // 2,
        "text": re.sub(r"\s*\n\s*", " ", text)[:300],
    }
