"""Tries a law on generated inputs. The host shrinks a counterexample.

A generator makes a value from numbers that it picks, and smaller numbers give simpler values.
"""

from collections.abc import Callable
from typing import Any

from .client import Client
from .failure import Ended, Failure

type Pick = Callable[[int], int]
type Generator = Callable[[Pick], Any]


def integer(low: int, high: int) -> Generator:
    origin = min(max(0, low), high)

    def generate(pick: Pick) -> int:
        step = pick(high - low + 1)
        return origin + step if origin + step <= high else high - step

    return generate


def choice(*options: object) -> Generator:
    return lambda pick: options[pick(len(options))]


def tuple_of(*parts: Generator) -> Generator:
    return lambda pick: tuple(part(pick) for part in parts)


def list_of(item: Generator, shortest: int = 0, longest: int = 8) -> Generator:
    def generate(pick: Pick) -> list[Any]:
        items = [item(pick) for _ in range(shortest)]
        while len(items) < longest and pick(2 + (longest - shortest) // 2):
            items.append(item(pick))
        return items

    return generate


class Law:
    def __init__(
        self, client: Client, body: Callable[..., object], generators: dict[str, Generator]
    ) -> None:
        self.error: Exception | None = None
        """That of the smallest case so far."""
        self.picks: list[int] = []
        self.count = 0
        self._client, self._body, self._generators = client, body, generators
        self._state = 1
        self._drawn: tuple[list[int], dict[str, Any]] = [], {}

    def finds_a_case(self, runs: int) -> bool:
        for run in range(runs):
            self._draw(self._random if run else lambda _bound: 0)
            self._client.ask("law", "case")
            if self._attempt():
                return True
        return False

    def answer(self, request: str, picks: list[int] | None = None) -> object:
        """The host's requests while it shrinks."""
        try:
            return self._attempt() if picks is None else self.replay(picks)[0]
        except (Ended, Exception):
            return None

    def replay(self, picks: list[int]) -> tuple[list[int], dict[str, Any]]:
        rest = iter(picks)
        return self._draw(lambda _bound: next(rest, 0))

    def _random(self, bound: int) -> int:
        """Park and Miller's generator, which is no business of `random`."""
        self._state = self._state * 48271 % 2147483647
        return self._state % bound

    def _draw(self, source: Pick) -> tuple[list[int], dict[str, Any]]:
        picks: list[int] = []

        def pick(bound: int) -> int:
            picks.append(min(source(bound), bound - 1))
            return picks[-1]

        self._drawn = picks, {name: generate(pick) for name, generate in self._generators.items()}
        return self._drawn

    def _attempt(self) -> bool:
        """Whether the case that was drawn fails, and in the same way as the first that did."""
        picks, values = self._drawn
        try:
            self._body(**values)
        except Exception as error:
            if self.error is None or _kind_of(error) == _kind_of(self.error):
                self.error, self.picks, self.count = error, picks, self._client.count
                return True
        return False


def _kind_of(error: Exception) -> object:
    return error.facts["kind"] if type(error) is Failure else type(error)
