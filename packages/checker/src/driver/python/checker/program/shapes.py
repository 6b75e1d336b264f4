"""The parameters and fields of declarations, by which the host matches them to the starter's."""

import inspect
from contextlib import suppress
from typing import Any

from .declarations import Declaration

REST = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)

type Parameters = list[dict[str, Any]]


def _named(function: Any) -> tuple[Parameters, bool]:
    """Its named parameters, and whether it takes others too."""
    every = inspect.signature(function, follow_wrapped=True).parameters.values()
    named = [each for each in every if each.kind not in REST]
    described = [{"name": each.name, "optional": each.default is not each.empty} for each in named]
    return described, len(named) < len(every)


def _of_constructor(kind: type) -> Parameters | None:
    """With `*args` or `**kwargs`, its parents' come first."""
    found: Parameters = []
    for parent in kind.__mro__[:-1]:
        if constructor := vars(parent).get("__init__") or vars(parent).get("__new__"):
            named, takes_more = _named(constructor)
            found[:0] = [each for each in named[1:] if each not in found]
            if not takes_more:
                return found
    return found or (None if kind.__init__ is not object.__init__ else [])


def _of_code(declaration: Declaration, skip: int) -> Parameters:
    code = declaration.code
    names = code.co_varnames[skip : code.co_argcount + code.co_kwonlyargcount]
    return [{"name": name, "optional": False} for name in names]


def _fields(kind: type) -> list[str]:
    members = [name for name, value in vars(kind).items() if not inspect.isfunction(value)]
    names = [*getattr(kind, "__static_attributes__", ()), *members]
    with suppress(Exception):
        names += inspect.get_annotations(kind)
    return [name for name in dict.fromkeys(names) if not name.endswith("__")]


def shape_of(declaration: Declaration, value: Any) -> dict[str, Any]:
    """`value` is what it made, if it ran."""
    shape = declaration.described()
    for method in shape["methods"]:
        method["parameters"] = _of_code(declaration.methods[method["name"]], 1)
    if not declaration.is_class:
        shape["parameters"] = _of_code(declaration, 0)
    elif isinstance(value, type):
        with suppress(Exception):
            shape |= {"fields": _fields(value), "parameters": _of_constructor(value)}
    return shape
