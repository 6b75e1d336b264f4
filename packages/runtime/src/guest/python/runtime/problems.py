"""What can go wrong, as data for the host to put into words."""

from collections.abc import Iterator
from traceback import walk_tb
from types import FrameType
from typing import Any

PROGRAM = "/work/solution.py"
CHECKS = "<checks>"
MAX_FRAMES = 6
MAX_TEXT = 2000

type Problem = dict[str, Any]


class Failure(AssertionError):
    """A check did not hold."""

    def __init__(self, kind: str, **facts: Any) -> None:
        self.problem: Problem = {"kind": kind, **facts}


class Stop(BaseException):
    """The check cannot go on. It is no Exception, so `except Exception` lets it through."""

    def __init__(self, kind: str, **facts: Any) -> None:
        self.problem: Problem = {"kind": kind, **facts}


def callers(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def frames_in(filename: str, error: BaseException) -> list[tuple[FrameType, int]]:
    return [each for each in walk_tb(error.__traceback__) if each[0].f_code.co_filename == filename]


def syntax_problem(error: SyntaxError) -> Problem:
    kind = "tabs" if isinstance(error, TabError) else "syntax"
    return {"kind": kind, "line": error.lineno, "column": error.offset, "text": error.msg}


def describe(error: BaseException) -> Problem:
    """The problem, with the learner's own frames and none of ours."""
    own = [
        {"line": line, "name": frame.f_code.co_qualname}
        for frame, line in frames_in(PROGRAM, error)
        if line
    ]
    distinct = [
        frame for frame, after in zip(own, [*own[1:], None], strict=False) if frame != after
    ]
    place = {"line": own[-1]["line"], "frames": distinct[-MAX_FRAMES:]} if own else {}
    return {**place, **_cause(error)}


def _cause(error: BaseException) -> Problem:
    match error:
        case Failure() | Stop():
            return error.problem
        case SystemExit():
            return {"kind": "exit"}
        case RecursionError():
            return {"kind": "recursion"}
        case MemoryError():
            return {"kind": "memory"}
        case EOFError():
            return {"kind": "input"}
        case ModuleNotFoundError(name=str(name)):
            return {"kind": "module", "name": name.partition(".")[0]}
        case NameError(name=str(name)) | AttributeError(name=str(name)):
            return {"kind": "exception", "text": summary(error), "name": name}
        case _:
            return {"kind": "exception", "text": summary(error)}


def summary(error: BaseException) -> str:
    try:
        text = str(error)
    except Exception:
        text = ""
    return f"{type(error).__name__}: {text}".removesuffix(": ")[:MAX_TEXT]
