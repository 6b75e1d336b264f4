from inspect import Parameter, signature
from typing import Any


def call_filling_rest(kind: type, named: dict[str, Any]) -> Any:
    """Calls by name, or by place where `kind` takes `*args` and no `**kwargs`."""
    parameters = signature(kind).parameters
    ways = [each.kind for each in parameters.values()]
    if Parameter.VAR_POSITIONAL not in ways or Parameter.VAR_KEYWORD in ways:
        return kind(**named)
    first = list(parameters)[: ways.index(Parameter.VAR_POSITIONAL)]
    placed = [name for name in first if name in named] + [n for n in named if n not in parameters]
    others = {name: value for name, value in named.items() if name not in placed}
    return kind(*(named[name] for name in placed), **others)
