"""Looks inside objects without running any of their code.

`isinstance`, `getattr`, `==` and `hash` can all be overridden, on a class or on its metaclass, so
everything here goes through the built-in types' own descriptors and methods.
"""

from collections import deque
from collections.abc import Iterable, Mapping
from types import FunctionType
from typing import Any

_TYPE = vars(type)
COLLECTIONS = (list, dict, tuple, set, frozenset, deque)


def is_a(value: object, kind: type | tuple[type, ...]) -> bool:
    return issubclass(type(value), kind)


def name_of(kind: type) -> str:
    return str.__str__(_TYPE["__name__"].__get__(kind))


def bases_of(kind: type) -> tuple[type, ...]:
    return _TYPE["__bases__"].__get__(kind)


def lineage_of(kind: type) -> tuple[type, ...]:
    """The class and its ancestors, in the order that Python searches them."""
    return _TYPE["__mro__"].__get__(kind)


def members_of(kind: type) -> Mapping[str, Any]:
    return _TYPE["__dict__"].__get__(kind)


def module_of(kind: type) -> str:
    module = members_of(kind).get("__module__")
    return module if type(module) is str else ""


def named(pairs: Iterable[tuple[Any, Any]]) -> list[tuple[str, Any]]:
    """Those that a program gave a name to, and not the interpreter's `__doc__` or `.0`."""
    return [
        (name, value)
        for name, value in pairs
        if type(name) is str and name[:1] != "." and not name[:2] == name[-2:] == "__"
    ]


def functions_in(member: Any) -> list[FunctionType]:
    """The functions that a class's member runs, through any decorators that keep hold of them."""
    found: list[FunctionType] = []
    waiting = [member]
    for each in waiting:
        if len(waiting) > 16:
            break
        if type(each) is FunctionType:
            found.append(each)
            waiting += [each.__dict__["__wrapped__"]] if "__wrapped__" in each.__dict__ else []
        elif type(each) is property:
            waiting += [each.fget, each.fset, each.fdel]
        elif type(each) is staticmethod or type(each) is classmethod:
            waiting.append(each.__func__)
        elif type(type(each)) is type and module_of(type(each)) == "functools":
            waiting += [vars(each).get("__wrapped__") or vars(each).get("func")]
    return found


def defaults_of(function: FunctionType) -> list[tuple[str, Any]]:
    code = function.__code__
    last_first = code.co_varnames[: code.co_argcount][::-1]
    positional = list(zip(last_first, (function.__defaults__ or ())[::-1], strict=False))
    return [*positional[::-1], *(function.__kwdefaults__ or {}).items()]
