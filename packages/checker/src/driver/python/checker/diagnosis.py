"""Gathers the evidence about a failed check: values, the call's path, code to paste."""

import ast
import re
from contextlib import suppress
from itertools import islice
from types import FrameType, TracebackType
from typing import Any

from runtime.problems import MAX_TEXT, Problem

from .asserts import Mismatch
from .call_text import call_text, scope_of
from .example import example
from .failure import CHECKS, Failure, facts_of, frames_in_checks
from .lab import Lab, Unraised
from .tracing import traced
from .values import as_code, show


def _path(call: str, frame: FrameType) -> list[str] | None:
    """Makes the call once more, to see which of the learner's methods gave the wrong answer."""
    code = compile(f"({call})", CHECKS, "eval")
    with traced() as paths, suppress(Exception):
        eval(code, scope_of(frame))
    return paths[0] if len(paths) == 1 else None


def _mismatch(error: Mismatch, frame: FrameType) -> Problem:
    actual, expected = error.sides
    return {
        "actual": show(actual),
        "expected": show(expected),
        "text": None if error.said is None else str(error.said)[:MAX_TEXT],
        "path": _path(error.problem["call"], frame),
    }


def _under_way(error: BaseException, source: str) -> str | None:
    """The innermost expression of the checks that was being worked out."""
    last: TracebackType | None = None
    entry = error.__traceback__
    while entry:
        last = entry if entry.tb_frame.f_code.co_filename == CHECKS else last
        entry = entry.tb_next
    if not last:
        return None
    positions = islice(last.tb_frame.f_code.co_positions(), last.tb_lasti // 2, None)
    line, end_line, column, end_column = next(positions)
    place: Any = {"end_lineno": end_line, "col_offset": column, "end_col_offset": end_column}
    return ast.get_source_segment(source, ast.Pass(lineno=line or 1, **place))


def _call(error: BaseException, source: str) -> str | None:
    if isinstance(error, Mismatch):
        return error.problem["call"]
    if isinstance(error, Failure) and not isinstance(error, Unraised):
        return None
    call = _under_way(error, source)
    if call and isinstance(error, Unraised):
        actions = (each for each in ast.walk(ast.parse(call)) if isinstance(each, ast.Lambda))
        return next((ast.get_source_segment(call, each.body) for each in actions), None)
    return call


def diagnose(
    error: BaseException, lab: Lab, block: dict[str, Any], attributes: dict[str, str]
) -> Problem:
    """`attributes` are the learner's own names for those that the check read."""
    in_checks, source = frames_in_checks(error), block["source"]
    if not in_checks or lab.has_played:
        return {}
    innermost = in_checks[-1][0]
    problem: Problem = _mismatch(error, innermost) if isinstance(error, Mismatch) else {}
    if run := lab.last_run:
        return problem | {"run": {"inputs": run.inputs, "stdin": run.stdin, "output": run.output}}
    problem["call"] = None
    with suppress(SyntaxError):
        problem["call"] = call_text(call, innermost) if (call := _call(error, source)) else None
    problem |= facts_of(error)
    if isinstance(error, Exception):
        # A law's failure passes through its decorator first, and then through its body.
        _, line = in_checks[min(1 if lab.counterexample else 0, len(in_checks) - 1)]
        is_told = isinstance(error, Failure) and error.problem["kind"] == "said"
        problem["example"] = example(source, block["line"], line, lab.counterexample, is_told)
        if lab.counterexample:
            values = lab.counterexample[1].items()
            problem["values"] = [f"{name} = {as_code(value)}" for name, value in values]
    for key in "call", "example":
        if attributes and problem.get(key):
            problem[key] = re.sub(r"(?<=\.)\w+", lambda m: attributes.get(m[0], m[0]), problem[key])
    return problem
