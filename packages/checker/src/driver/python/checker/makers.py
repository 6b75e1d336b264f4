"""Calls a constructor whose exact form a statement leaves open."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from inspect import Parameter, signature
from itertools import product
from typing import Any

from .state import state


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


class Maker:
    """Makes a `kind` with the first of the `choices` that it takes. None leaves an argument out."""

    def __init__(self, kind: type, /, **choices: Sequence[object]) -> None:
        self._kind, self._choices, self.__name__ = kind, choices, kind.__name__

    def __repr__(self) -> str:
        return self.__name__

    def __call__(self, **given: Any) -> Any:
        errors: list[Exception] = []
        for values in product(*self._choices.values()):
            named = given | dict(zip(self._choices, values, strict=True))
            try:
                return _call(
                    self._kind, {at: each for at, each in named.items() if each is not None}
                )
            except Exception as error:
                errors.append(error)
        # A call that merely did not fit says less than one that failed inside.
        raise min(errors, key=lambda error: "argument" in str(error))


def lost(kind: Callable[..., Any], given: dict[str, Any], others: dict[str, Any]) -> Iterator[str]:
    """The arguments whose other values make no difference to an object. It may refuse those."""
    first = state(kind(**given))
    for name, value in others.items():
        with suppress(Exception):
            if state(kind(**given | {name: value})) == first:
                yield name
