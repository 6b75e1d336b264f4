"""Finds where an object keeps an attribute that a check reads by the starter's name."""

import inspect
import re
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from runtime.problems import Stop

from .failure import CHECKS
from .state import state

WORD = re.compile(r"\w+")


@dataclass
class Making:
    """An object, and what its constructor was given."""

    thing: Any
    args: tuple[Any, ...]
    named: dict[str, Any]

    def call(self) -> inspect.BoundArguments:
        constructor = inspect.unwrap(type(self.thing).__init__)
        call = inspect.signature(constructor).bind(None, *self.args, **self.named)
        call.apply_defaults()
        return call


@dataclass
class Finder:
    made: dict[int, Making] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    _members: dict[type, tuple[dict[str, str], dict[str, str]]] = field(default_factory=dict)
    _texts: dict[str, list[str]] = field(default_factory=dict)

    def serve(self, kind: Any, fields: dict[str, str], arguments: dict[str, str]) -> None:
        """An attribute whose argument is "" is a text that comes from none."""
        if "__getattr__" in vars(kind):
            return
        self._members[kind] = fields, arguments
        inherited = getattr(kind, "__getattr__", None)

        def find(thing: Any, name: str) -> Any:
            # The learner's own code gets no such help.
            if sys._getframe(1).f_code.co_filename == CHECKS:
                for parent in type(thing).__mro__:
                    with suppress(LookupError):
                        return self._read(thing, name, parent)
            return inherited(thing, name) if inherited else object.__getattribute__(thing, name)

        kind.__getattr__ = find

    def _read(self, thing: object, name: str, kind: type) -> Any:
        fields, arguments = self._members[kind]
        makings = [each for each in self.made.values() if type(each.thing) is kind]
        if arguments.get(name) == "" and name not in self._texts:
            changed, constant = self._texts_of(makings)
            self._texts[name] = changed or ([] if name in fields else constant)
        if places := self._texts.get(name):
            if len(places) > 1:
                raise Stop("unchecked", name=name, actual=", ".join(places))
            self.places[name] = places[0]
            return state(thing)[places[0]]
        with suppress(LookupError):
            return self._field(thing, name, fields[name])
        # An heir or a copy keeps it where the latest object of the class itself does.
        making = next((each for each in makings if each.thing is thing), None)
        now = state(thing)
        place = _argument(making or (makings or [self.made[id(thing)]])[-1], arguments[name], now)
        self.places[name] = place
        return now[place]

    def _field(self, thing: object, name: str, found: str) -> Any:
        spellings = [
            found,
            *(f"_{each.__name__.lstrip('_')}{found}" for each in type(thing).__mro__),
        ]
        spelling = [each for each in spellings if hasattr(thing, each)][0]
        value = getattr(thing, spelling)
        self.places[name] = f"{spelling}()" if inspect.ismethod(value) else spelling
        return value() if inspect.ismethod(value) else value

    def _texts_of(self, makings: list[Making]) -> tuple[list[str], list[str]]:
        """Where they keep texts that are no argument's: those that have changed, and the rest."""
        values = (each for one in self.made.values() for each in (*one.args, *one.named.values()))
        given = {each for each in values if type(each) is str}
        changed, added, constant = set[str](), set[str](), set[str]()
        for making in makings:
            first = _state_after(making, making.call())
            for at, value in state(making.thing).items():
                if isinstance(value, str | None) and not given & {
                    value,
                    *WORD.findall(value or ""),
                }:
                    is_same = first.get(at) == value
                    (constant if is_same else changed if at in first else added).add(at)
        return sorted(changed or added), sorted(constant)


def _state_after(making: Making, call: inspect.BoundArguments) -> dict[str, object]:
    """That of a new object, made past the adapter that would take note of it."""
    kind: Any = type(making.thing)
    twin = kind.__new__(kind)
    inspect.unwrap(kind.__init__)(twin, *call.args[1:], **call.kwargs)
    return state(twin)


def _is_same(kept: object, given: object) -> bool:
    """A constructor may put a text into one case."""
    if isinstance(kept, str) and isinstance(given, str):
        return kept.lower() == given.lower()
    return type(kept) is type(given) and kept == given


def _argument(making: Making, parameter: str, now: dict[str, object]) -> str:
    """Makes two more objects, which differ in that argument alone, to see where it goes."""
    call = making.call()
    holder = next(
        (each for each in call.arguments.values() if type(each) is dict and parameter in each),
        call.arguments,
    )
    given, first = holder[parameter], _state_after(making, call)
    places = [at for at, value in first.items() if _is_same(value, given)]
    with suppress(Exception):
        holder[parameter] = given + 1 if isinstance(given, int | float) else given + "a"
        second = _state_after(making, call)
        places = [at for at in first if second.get(at) == holder[parameter] != first[at]] or places
    # Of a value and its copy as it was at first, the value is the one that changes.
    return sorted(places, key=lambda at: now.get(at) == first[at])[0]
