"""Finds an answer in whatever a program prints, whatever the words around it.

A number that is merely somewhere in the output may be a line of debugging, or luck. An answer
stands in the same place in every run: it is the last number, say, or the first after "Total".
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NoReturn, Protocol

from .whole_run import Run

MAX_DIFFERENT = 1000
TOLERANCE = 0.001
OFTEN = 0.25

NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
DECIMAL_COMMA = re.compile(r"([0-9]+),([0-9]+)")
THOUSANDS = re.compile(r"([0-9]{1,3}(?:[\s,_'’][0-9]{3})+)(?![0-9])(?:[.,]([0-9]+))?")
METRES = re.compile(r"(?<![^\W\d_])(?:[мm]|метр\w*|met(?:er|re)s?)\b", re.IGNORECASE)
METRES_AND_REST = re.compile(r"([0-9]+) ?[мm]\w*\.? ([0-9]+) ?[сc]")
WORD = re.compile(r"[^\W\d_]+")

type Place = tuple[str, int]
"""A kind of number, and which one of that kind: 0 is the first, and -1 the last."""


class Teller(Protocol):
    last_run: Run | None

    def say(self, ru: str, en: str | None = None) -> str: ...
    def fail(self, ru: str, en: str | None = None) -> NoReturn: ...


def _readings(line: str, number: re.Match[str]) -> Iterator[tuple[float, str]]:
    """What may start at `number`, as a value and its text: `3 268` is one number, or two."""
    yield float(number[0]), number[0]
    for pattern in DECIMAL_COMMA, THOUSANDS:
        if found := pattern.match(line, number.start()):
            whole = "".join(filter(str.isdigit, found[1]))
            yield float(f"{whole}.{found[2] or 0}"), found[0]


def _centimetres(line: str, number: re.Match[str]) -> Iterator[tuple[float, str]]:
    for value, text in _readings(line, number):
        yield value, text
        yield value * 100, text
    if found := METRES_AND_REST.match(line, number.start()):
        yield float(found[1]) * 100 + float(found[2]), found[0]


def _numbers(text: str) -> list[tuple[str, re.Match[str]]]:
    return [(line, number) for line in text.split("\n") for number in NUMBER.finditer(line)]


def figures(text: str) -> list[float]:
    """Every number that can be read in `text`, in order."""
    return [value for each in _numbers(text) for value, _ in _readings(*each)]


def _kinds(line: str, number: re.Match[str]) -> list[str]:
    """Any number; one after this word; one before that; one in such a line. Endings may vary."""
    start, end = number.span()
    before = WORD.findall(line[max(0, start - 40) : start]) or [""]
    after = WORD.findall(line[end : end + 40]) or [""]
    shape = "".join(WORD.findall(line[:80]))
    return ["any", f"after {before[-1][:3]}", f"before {after[0][:3]}", f"in {shape}"]


def _places(text: str, wanted: float, is_length: bool) -> list[Place]:
    numbers = _numbers(text)
    kinds = [_kinds(*each) for each in numbers]
    totals = Counter(kind for each in kinds for kind in each)
    read = _centimetres if is_length and METRES.search(text) else _readings
    seen: Counter[str] = Counter()
    places: list[Place] = []
    for each, its_kinds in zip(numbers, kinds, strict=True):
        for value, written in read(*each):
            if abs(value - wanted) < TOLERANCE:
                further = len(NUMBER.findall(written)) - 1
                places += [(kind, seen[kind]) for kind in its_kinds]
                places += [(kind, seen[kind] + further - totals[kind]) for kind in its_kinds]
        seen.update(its_kinds)
    return list(dict.fromkeys(places))


@dataclass
class Figure:
    """One number of a program's answer, followed through several runs."""

    lab: Teller
    name: str
    is_length: bool
    _found: list[tuple[Run, list[Place], str]] = field(default_factory=list)

    def expect(self, run: Run, value: float, why: str = "") -> None:
        """Fails unless the run printed `value`."""
        if len(set(NUMBER.findall(run.output))) > MAX_DIFFERENT:
            self.lab.fail(
                f"Напечатано больше {MAX_DIFFERENT} разных чисел: это не ответ.",
                f"Over {MAX_DIFFERENT} different numbers are printed: that is no answer.",
            )
        right = self.lab.say("верный ответ —", "the right answer is")
        answer, reason = f"{self.name}: {right} {value:.15g}", f"\n{why}" if why else ""
        places = _places(run.output, value, self.is_length)
        if not places:
            self.lab.fail(
                f"{answer}, а в выводе его нет.{reason}",
                f"{answer}, and it is not in the output.{reason}",
            )
        complaint = self.lab.say(
            f"{answer}. Такое число в выводе есть, но не на месте ответа.{reason}",
            f"{answer}. That number is in the output, but not where the answer stands.{reason}",
        )
        self._found.append((run, places, complaint))

    def settle(self) -> None:
        """Fails, on the smallest input, unless one place held the right value in every run."""
        votes = Counter(place for _, places, _ in self._found for place in places)
        if not votes or max(votes.values()) == len(self._found):
            return
        # Any place that is often right may be the answer's, so the run to show misses them all.
        strays = self._found
        for place, count in votes.most_common():
            if count >= len(self._found) * OFTEN:
                strays = [each for each in strays if place not in each[1]] or strays
        run, _, complaint = min(strays, key=lambda each: len("".join(each[0].inputs.values())))
        self.lab.last_run = run
        self.lab.fail(complaint)
