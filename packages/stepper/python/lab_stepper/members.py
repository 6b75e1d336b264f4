"""What a class shows of itself: its own methods, and the data that its objects share."""

from types import FunctionType
from typing import Any, NamedTuple

from runtime.problems import is_own

from . import peek

# What `abc` and `typing` keep in a class for themselves.
_MACHINERY = ("_abc_impl", "_is_protocol", "_is_runtime_protocol")


class Member(NamedTuple):
    kind: str
    """`method`, `property`, or `name` for data."""
    name: str
    with_defaults: list[FunctionType]


def own_functions(member: Any) -> list[FunctionType]:
    return [each for each in peek.functions_in(member) if is_own(each.__code__)]


def shown_members(kind: type, own_modules: dict[str, Any]) -> list[Member]:
    shown: list[Member] = []
    members = peek.members_of(kind)
    data = dict(peek.named(members.items()))
    for name, member in members.items():
        if functions := own_functions(member):
            if not name.startswith("__annotate"):
                role = "property" if type(member) is property else "method"
                shown.append(Member(role, name, list(filter(peek.defaults_of, functions))))
        elif name in data and not _is_machinery(kind, name, member, own_modules):
            shown.append(Member("name", name, []))
    return shown


def _is_machinery(kind: type, name: str, member: Any, own_modules: dict[str, Any]) -> bool:
    is_descriptor = "__get__" in peek.members_of(type(member))
    return (
        name in _MACHINERY
        or name[:1] == name[-1:] == "_"
        or (name.startswith("_field") and issubclass(kind, tuple))
        or (is_descriptor and peek.module_of(type(member)) not in own_modules)
    )
