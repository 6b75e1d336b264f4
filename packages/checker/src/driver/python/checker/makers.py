"""Calls a constructor whose exact form a statement leaves open."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from inspect import Parameter, signature
from itertools import product
from traceback import walk_tb
from typing import Any

from runtime.problems import is_own

from .failure import with_facts
from .state import state
from .values import as_code


def _call(kind: type, named: dict[str, Any]) -> Any:
    """By name, or by place where it takes `*args` and no `**kwargs`."""
    parameters = signature(kind).parameters
    ways = [each.kind for each in parameters.values()]
    if Parameter.VAR_POSITIONAL not in ways or Parameter.VAR_KEYWORD in ways:
        return kind(**named)
    first = list(parameters)[: ways.index(Parameter.VAR_POSITIONAL)]
    placed = [name for name in first if name in named] + [n for n in named if n not in parameters]
    others = {name: value for name, value in named.items() if name not in placed}
    return kind(*(named[name] for name in placed), **others)


def _misfit(error: Exception) -> tuple[bool, bool]:
    """A call that merely did not fit says less than one that failed inside."""
    got_in = any(is_own(frame.f_code) for frame, _ in walk_tb(error.__traceback__))
    return not got_in, "argument" in str(error)


class Maker:
    """Makes a `kind` with the first of the `choices` that it takes. None leaves an argument out."""

    def __init__(self, kind: type, /, **choices: Sequence[object]) -> None:
        self._kind, self._choices, self.__name__ = kind, choices, kind.__name__

    def __repr__(self) -> str:
        return self.__name__

    def __call__(self, **given: Any) -> Any:
        errors: list[Exception] = []
        for values in product(*self._choices.values()):
            offered = given | dict(zip(self._choices, values, strict=True))
            named = {at: each for at, each in offered.items() if each is not None}
            try:
                return _call(self._kind, named)
            except Exception as error:
                arguments = ", ".join(f"{at}={as_code(each)}" for at, each in named.items())
                errors.append(with_facts(error, call=f"{self.__name__}({arguments})"))
        raise min(errors, key=_misfit)


def lost(kind: Callable[..., Any], given: dict[str, Any], others: dict[str, Any]) -> Iterator[str]:
    """The arguments whose other values make no difference to an object. It may refuse those."""
    first = state(kind(**given))
    for name, value in others.items():
        with suppress(Exception):
            if state(kind(**given | {name: value})) == first:
                yield name
