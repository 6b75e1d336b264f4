"""Tries a law on generated inputs, and shrinks a counterexample.

A generator makes a value from numbers that it picks, and smaller numbers give simpler values. So
shrinking needs to know nothing about values: it only shortens and lowers the list of picks.
"""

from collections.abc import Callable, Iterator
from typing import Any

from runtime import alarm

type Pick = Callable[[int], int]
type Generator = Callable[[Pick], Any]

MAX_SHRINKS = 300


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
    def __init__(self, body: Callable[..., object], generators: dict[str, Generator]) -> None:
        self.body = body
        self.generators = generators
        self._state = 1

    def _random(self, bound: int) -> int:
        """Park and Miller's generator: the same in TypeScript, and no business of `random`."""
        self._state = self._state * 48271 % 2147483647
        return self._state % bound

    def _draw(self, source: Pick) -> tuple[list[int], dict[str, Any]]:
        picks: list[int] = []

        def pick(bound: int) -> int:
            picks.append(min(source(bound), bound - 1))
            return picks[-1]

        return picks, {name: generate(pick) for name, generate in self.generators.items()}

    def _replay(self, picks: list[int]) -> tuple[list[int], dict[str, Any]]:
        rest = iter(picks)
        return self._draw(lambda _bound: next(rest, 0))

    def counterexample(self, runs: int) -> tuple[Exception, dict[str, Any]] | None:
        for run in range(runs):
            picks, values = self._draw(self._random) if run else self._replay([])
            try:
                self.body(**values)
            except Exception as error:
                return self._shrink(picks, error)
        return None

    def _shrink(self, picks: list[int], error: Exception) -> tuple[Exception, dict[str, Any]]:
        reserve = alarm.seconds_left() / 2
        tried = {tuple(picks)}
        candidates = _simpler(picks)
        while len(tried) < MAX_SHRINKS and alarm.seconds_left() > reserve:
            if (candidate := next(candidates, None)) is None:
                break
            used, values = self._replay(candidate)
            if tuple(used) in tried or (len(used), used) > (len(picks), picks):
                continue
            tried.add(tuple(used))
            try:
                self.body(**values)
            except Exception as smaller:
                if type(smaller) is type(error):
                    picks, error, candidates = used, smaller, _simpler(used)
        # Made again, because the body may have changed the values that it was given.
        return error, self._replay(picks)[1]


def _simpler(picks: list[int]) -> Iterator[list[int]]:
    for size in (len(picks) // 2, 8, 6, 5, 4, 3, 2, 1):
        for start in range(0, len(picks) - size + 1, size if size > 8 else 1):
            yield picks[:start] + picks[start + size :]
    for at, pick in enumerate(picks):
        for lower in (0, 1, pick // 2, pick * 3 // 4, pick * 7 // 8, pick - 1):
            if 0 <= lower < pick:
                yield [*picks[:at], lower, *picks[at + 1 :]]
                # A failure may need two values to stay equal.
                yield [lower if each == pick else each for each in picks]
