"""Notes what a check expects a program to print. The host judges it, in `src/figures`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from .whole_run import Run

NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
JOINED = (
    re.compile(r"([0-9]+),([0-9]+)"),
    re.compile(r"([0-9]{1,3}(?:[\s,_'’][0-9]{3})+)(?![0-9])(?:[.,]([0-9]+))?"),
)


def numbers_in(text: str) -> list[float]:
    """Every number that can be read in `text`, in order: `3 268` is one number, or two."""
    found: list[float] = []
    for line in text.split("\n"):
        for number in NUMBER.finditer(line):
            joined = filter(None, (pattern.match(line, number.start()) for pattern in JOINED))
            found.append(float(number[0]))
            found += [float(f"{re.sub(r'\D', '', each[1])}.{each[2] or 0}") for each in joined]
    return found


@dataclass
class Figure:
    """One number of a program's answer, followed through several runs."""

    name: str
    centimetres: bool
    words: list[str]
    signed: bool
    expected: list[dict[str, Any]] = field(default_factory=list)
    settled: list[int] = field(default_factory=list)

    def expect(self, run: Run, value: float, why: str = "", before: Sequence[float] = ()) -> None:
        self.expected.append({"run": run, "value": float(value), "why": why, "before": [*before]})

    def settle(self) -> None:
        self.settled.append(len(self.expected))


def answers_of(figures: list[Figure]) -> dict[str, Any]:
    """Each run goes to the host once, however many figures are expected of it."""
    runs = {id(each["run"]): each["run"] for figure in figures for each in figure.expected}
    places = {key: at for at, key in enumerate(runs)}

    def described(figure: Figure) -> dict[str, Any]:
        expected = [each | {"run": places[id(each["run"])]} for each in figure.expected]
        return vars(figure) | {"expected": expected}

    return {
        "runs": [{"inputs": r.inputs, "stdin": r.stdin, "output": r.output} for r in runs.values()],
        "figures": [*map(described, figures)],
    }
