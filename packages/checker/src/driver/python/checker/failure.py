"""How a check says that it did not hold."""

from traceback import walk_tb
from types import FrameType
from typing import Any

from runtime import problems
from runtime.problems import Problem

CHECKS = "<checks>"
FACTS = "<facts>"


class Failure(AssertionError):
    def __init__(self, kind: str, **facts: Any) -> None:
        self.problem: Problem = {"kind": kind, **facts}


def describe(error: BaseException) -> Problem:
    problem = problems.describe(error)
    return problem | {"text": None} | error.problem if isinstance(error, Failure) else problem


def with_facts(error: Exception, **facts: str) -> Exception:
    """Adds what only the place that caught the learner's error can know."""
    vars(error).setdefault(FACTS, {}).update(facts)
    return error


def facts_of(error: BaseException) -> Problem:
    return {} if isinstance(error, Failure) else dict(vars(error).get(FACTS, {}))


def frames_in_checks(error: BaseException) -> list[tuple[FrameType, int]]:
    return [each for each in walk_tb(error.__traceback__) if each[0].f_code.co_filename == CHECKS]
