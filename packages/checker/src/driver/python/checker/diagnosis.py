"""Gathers the evidence about a failed check: values, the call's path, code to paste."""

import ast
from contextlib import suppress
from types import FrameType

from .asserts import Mismatch
from .example import example
from .lab import Lab
from .problems import CHECKS, MAX_TEXT, Problem, describe, frames_in
from .tracing import traced
from .values import is_plain, show


def _variables(call: str, frame: FrameType) -> list[str]:
    scope = {**frame.f_globals, **frame.f_locals}
    parts = ast.walk(ast.parse(f"({call})"))
    names = dict.fromkeys(part.id for part in parts if isinstance(part, ast.Name))
    return [f"{name} = {show(scope[name])}" for name in names if is_plain(scope.get(name))]


def _path(call: str, frame: FrameType) -> list[str] | None:
    """Makes the call once more, to see which of the learner's methods gave the wrong answer."""
    code = compile(f"({call})", CHECKS, "eval")
    with traced() as paths, suppress(Exception):
        eval(code, {**frame.f_globals, **frame.f_locals})
    return paths[0] if len(paths) == 1 else None


def _mismatch(error: Mismatch) -> Problem:
    frame = frames_in(CHECKS, error)[-1][0]
    call = error.problem["call"]
    actual, expected = error.sides
    return {
        "actual": show(actual),
        "expected": show(expected),
        "text": None if error.said is None else str(error.said)[:MAX_TEXT],
        "values": _variables(call, frame),
        "path": _path(call, frame),
    }


def diagnose(error: BaseException, lab: Lab, source: str, start: int) -> Problem:
    in_checks = frames_in(CHECKS, error)
    # The block's own line says more than a line of a common helper that it called.
    own = [line for _, line in in_checks if line >= start]
    problem = describe(error) | {"checkLine": own[-1] if own else None}
    if isinstance(error, Mismatch):
        problem |= _mismatch(error)
    if run := lab.last_run:
        problem["run"] = {"inputs": run.inputs, "stdin": run.stdin, "output": run.output}
    elif isinstance(error, Exception) and in_checks:
        # A law's failure passes through its decorator first, and then through its body.
        _, line = in_checks[min(1 if lab.counterexample else 0, len(in_checks) - 1)]
        problem["example"] = example(source, start, line, lab.counterexample)
    return problem
