"""Makes the learner's declarations answer to the statement's names, as the host matched them."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

from runtime.problems import file_of, is_own

from .attributes import Finder, Making

type Renames = dict[str, str]


@dataclass
class Binder:
    renamed: list[dict[str, Any]] = field(default_factory=list)
    """The parameters that a check had to pass under another name."""
    _finder: Finder = field(default_factory=Finder)
    _adapters: dict[Any, Renames] = field(default_factory=dict)

    @property
    def attributes(self) -> Renames:
        """Where the attributes that a check read turned out to be."""
        return self._finder.places

    def bind(self, value: Any, binding: dict[str, Any]) -> Any:
        """What the checks should see under the binding's name."""
        parameters: dict[str, Renames] = binding["parameters"]
        declared = {"file": binding["found"]["file"], "line": binding["found"]["line"]}
        if not isinstance(value, type):
            return self._adapter(value, parameters[""], declared) if "" in parameters else value
        if binding["arguments"]:
            parameters = {"": {}, **parameters}
        for method, renames in parameters.items():
            name = method or "__init__"
            owner = next((each for each in value.__mro__[:-1] if name in vars(each)), None)
            if owner and inspect.isfunction(vars(owner)[name]):
                setattr(owner, name, self._adapter(vars(owner)[name], renames, declared))
        for expected, found in binding["methods"].items():
            setattr(value, expected, _forwarder(found))
        if binding["fields"] or binding["arguments"]:
            self._finder.serve(value, binding["fields"], binding["arguments"])
        return value

    def _adapter(
        self, function: Callable[..., Any], renames: Renames, declared: dict[str, Any]
    ) -> Callable[..., Any]:
        if function in self._adapters:
            self._adapters[function] |= renames
            return function
        renames, code = dict(renames), inspect.unwrap(function).__code__
        # A dataclass's constructor is written nowhere.
        place = {"file": file_of(code), "line": code.co_firstlineno} if is_own(code) else declared

        @wraps(function)
        def adapter(*args: Any, **named: Any) -> Any:
            for expected in renames.keys() & named.keys():
                found = renames[expected]
                named[found] = named.pop(expected)
                slip = {"owner": function.__qualname__, "expected": expected, "found": found}
                if slip | place not in self.renamed:
                    self.renamed.append(slip | place)
            if args and type(args[0]).__init__ is adapter:
                self._finder.made[id(args[0])] = Making(args[0], args[1:], named)
            return function(*args, **named)

        if renames:
            signature, back = inspect.signature(function), {v: k for k, v in renames.items()}
            shown = [
                p.replace(name=back.get(p.name, p.name)) for p in signature.parameters.values()
            ]
            vars(adapter)["__signature__"] = signature.replace(parameters=shown)
        self._adapters[adapter] = renames
        return adapter


def _forwarder(found: str) -> Callable[..., Any]:
    def forward(thing: object, /, *args: Any, **named: Any) -> Any:
        return getattr(thing, found)(*args, **named)

    return forward
