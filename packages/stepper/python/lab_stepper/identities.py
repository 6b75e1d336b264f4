"""Gives each object a number that lasts as long as it does, without making it last longer."""

from collections.abc import Iterator
from itertools import count
from weakref import ref


class Identities:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._earlier: dict[int, str] = {}
        self._current: dict[int, str] = {}
        self._watched: dict[int, tuple[ref[object], str]] = {}
        self._held_earlier: list[object] = []
        self._held: list[object] = []

    def begin(self) -> None:
        """Starts a step. A name from the step before is kept only if it is asked for again."""
        self._earlier, self._current = self._current, {}
        self._held_earlier, self._held = self._held, []

    def watch(self, instance: object) -> str | None:
        """Names an instance for its whole life, if it can be referred to weakly."""
        weak, name = self._watched.get(id(instance), (None, ""))
        if weak is None or weak() is not instance:
            try:
                weak = ref(instance)
            except TypeError:
                return None
            name = f"#{next(self._numbers)}"
            self._watched[id(instance)] = weak, name
        return name

    def name(self, value: object, *, hold: bool) -> str:
        """Held until the next step, it cannot hand its address and name to a new object."""
        name = self._earlier.get(id(value)) or f"#{next(self._numbers)}"
        self._current[id(value)] = name
        if hold:
            self._held.append(value)
        return name

    def survivors(self) -> Iterator[object]:
        """The watched instances that the program still holds, with a variable or without."""
        self._held_earlier.clear()
        for key, (weak, _) in list(self._watched.items()):
            if (instance := weak()) is None:
                del self._watched[key]
            else:
                yield instance
