"""Makes the learner's declarations answer to the statement's names, as the host matched them."""

import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

from runtime.problems import file_of

from .failure import CHECKS
from .state import state

type Renames = dict[str, str]


@dataclass
class Binder:
    renamed: list[dict[str, Any]] = field(default_factory=list)
    """The parameters that a check had to pass under another name."""
    attributes: Renames = field(default_factory=dict)
    """Where the attributes that a check read turned out to be."""
    _made_with: dict[object, tuple[tuple[Any, ...], dict[str, Any]]] = field(default_factory=dict)
    """Arguments by their object's id, and the latest by class, for an object that was copied."""
    _adapters: dict[Any, Renames] = field(default_factory=dict)

    def bind(self, value: Any, binding: dict[str, Any]) -> Any:
        """What the checks should see under the binding's name."""
        parameters: dict[str, Renames] = binding["parameters"]
        if not isinstance(value, type):
            return self._adapter(value, parameters[""]) if "" in parameters else value
        if binding["arguments"]:
            parameters = {"": {}, **parameters}
        for method, renames in parameters.items():
            name = method or "__init__"
            owner = next((each for each in value.__mro__[:-1] if name in vars(each)), None)
            if owner and inspect.isfunction(vars(owner)[name]):
                setattr(owner, name, self._adapter(vars(owner)[name], renames))
        for expected, found in binding["methods"].items():
            setattr(value, expected, _forwarder(found))
        if (binding["fields"] or binding["arguments"]) and "__getattr__" not in vars(value):
            value.__getattr__ = self._finder(binding["fields"], binding["arguments"], value)
        return value

    def _adapter(self, function: Callable[..., Any], renames: Renames) -> Callable[..., Any]:
        if function in self._adapters:
            self._adapters[function] |= renames
            return function
        renames, code = dict(renames), inspect.unwrap(function).__code__

        @wraps(function)
        def adapter(*args: Any, **named: Any) -> Any:
            for expected in renames.keys() & named.keys():
                found = renames[expected]
                named[found] = named.pop(expected)
                place = {"file": file_of(code), "line": code.co_firstlineno}
                slip = {"owner": function.__qualname__, "expected": expected, "found": found}
                if slip | place not in self.renamed:
                    self.renamed.append(slip | place)
            if args and type(args[0]).__init__ is adapter:
                self._made_with[id(args[0])] = self._made_with[type(args[0])] = args[1:], named
            return function(*args, **named)

        if renames:
            signature, back = inspect.signature(function), {v: k for k, v in renames.items()}
            shown = [
                p.replace(name=back.get(p.name, p.name)) for p in signature.parameters.values()
            ]
            vars(adapter)["__signature__"] = signature.replace(parameters=shown)
        self._adapters[adapter] = renames
        return adapter

    def _finder(self, fields: Renames, arguments: Renames, kind: Any) -> Callable[..., Any]:
        inherited = getattr(kind, "__getattr__", None)
        if getattr(inherited, "__module__", None) == __name__:
            inherited = None

        def find(thing: Any, name: str) -> Any:
            # The learner's own code gets no such help.
            if sys._getframe(1).f_code.co_filename == CHECKS:
                with suppress(LookupError):
                    return self._field(thing, name, fields[name])
                with suppress(LookupError):
                    return self._argument(thing, name, arguments[name])
            return inherited(thing, name) if inherited else object.__getattribute__(thing, name)

        return find

    def _field(self, thing: object, name: str, found: str) -> Any:
        spellings = [
            found,
            *(f"_{each.__name__.lstrip('_')}{found}" for each in type(thing).__mro__),
        ]
        spelling = [each for each in spellings if hasattr(thing, each)][0]
        value = getattr(thing, spelling)
        self.attributes[name] = f"{spelling}()" if inspect.ismethod(value) else spelling
        return value() if inspect.ismethod(value) else value

    def _argument(self, thing: object, name: str, parameter: str) -> Any:
        """Makes two more objects, which differ in that argument alone, to see where it goes."""
        kind = type(thing)
        args, named = self._made_with.get(id(thing)) or self._made_with[kind]
        call = inspect.signature(inspect.unwrap(kind.__init__)).bind(None, *args, **named)
        call.apply_defaults()
        holder = next(
            (each for each in call.arguments.values() if type(each) is dict and parameter in each),
            call.arguments,
        )
        given = holder[parameter]
        first = state(kind(*call.args[1:], **call.kwargs))
        places = [
            at for at, value in first.items() if type(value) is type(given) and value == given
        ]
        with suppress(Exception):
            holder[parameter] = given + 1 if isinstance(given, int | float) else given + "a"
            second = state(kind(*call.args[1:], **call.kwargs))
            places = [
                at for at in first if second.get(at) == holder[parameter] != first[at]
            ] or places
        self._made_with[kind] = args, named
        now = state(thing)
        # Of a value and its copy as it was at first, the value is the one that changes.
        place = sorted(places, key=lambda at: now.get(at) == first[at])[0]
        self.attributes[name] = place
        return now[place]


def _forwarder(found: str) -> Callable[..., Any]:
    def forward(thing: object, /, *args: Any, **named: Any) -> Any:
        return getattr(thing, found)(*args, **named)

    return forward
