"""The `lab` object that checks may use. docs/checker.md describes it."""

import random
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, NoReturn

from . import alarm, laws
from .console import Console
from .figures import Figure, figures
from .problems import Failure, Stop
from .program import Program
from .state import state
from .values import show
from .whole_run import Run, answering, perform


@dataclass
class Lab:
    _program: Program
    _language: str
    _output_limit: int
    module: ModuleType
    notes: list[str] = field(default_factory=list)
    judged: list[Run] = field(default_factory=list)
    last_run: Run | None = None
    counterexample: tuple[int, dict[str, Any]] | None = None

    integer = staticmethod(laws.integer)
    choice = staticmethod(laws.choice)
    tuple_of = staticmethod(laws.tuple_of)
    list_of = staticmethod(laws.list_of)
    figures = staticmethod(figures)

    @property
    def source(self) -> str:
        return self._program.source

    @property
    def classes(self) -> dict[str, list[str]]:
        """Each class that the source declares, with the methods written in its body."""
        return {
            each["name"]: [method["name"] for method in each["methods"]]
            for each in self._program.declarations
            if each["kind"] == "class"
        }

    def say(self, ru: str, en: str | None = None) -> str:
        return ru if self._language == "ru" or en is None else en

    def note(self, ru: str, en: str | None = None) -> None:
        if self.say(ru, en) not in self.notes:
            self.notes.append(self.say(ru, en))

    def fail(self, ru: str, en: str | None = None) -> NoReturn:
        raise Failure("said", text=self.say(ru, en))

    def unchecked(self, ru: str, en: str | None = None) -> NoReturn:
        raise Stop("unchecked", text=self.say(ru, en))

    def seed(self, seed: int) -> None:
        random.seed(seed)

    def raises(self, kind: type[Exception], action: Callable[[], object]) -> None:
        try:
            result = action()
        except kind:
            return
        raise Failure("unraised", expected=kind.__name__, actual=show(result))

    def printed(self, action: Callable[[], object]) -> str:
        streams = sys.stdin, sys.stdout, sys.stderr
        console = Console(self._output_limit)
        console.attach()
        try:
            action()
            return console.text()
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams

    def state(self, thing: object) -> dict[str, object]:
        return state(thing, self.module.__name__)

    def run(
        self,
        files: dict[str, str] | None = None,
        stdin: str | None = None,
        seed: int = 0,
        seconds: float | None = None,
    ) -> Run:
        def run_with(typed: str) -> Run:
            run = self.last_run = Run(files or {}, typed)
            patience = seconds or alarm.seconds_left() + 1
            perform(run, self._program, seed, patience, self._output_limit)
            return run

        if files and stdin is None:
            return answering(run_with, list(files))
        return run_with(stdin or "")

    def figure(self, ru: str, en: str | None = None, centimetres: bool = False) -> Figure:
        return Figure(self, self.say(ru, en), centimetres)

    def judge(self, run: Run) -> None:
        self.judged.append(run)

    def law(self, runs: int = 50, /, **generators: laws.Generator) -> Callable[..., None]:
        """A decorator that tries the function under it at once."""

        def try_out(body: Callable[..., object]) -> None:
            failed_runs: dict[int, Run | None] = {}

            def case(**values: Any) -> None:
                try:
                    body(**values)
                except Exception as error:
                    failed_runs[id(error)] = self.last_run
                    raise

            if found := laws.Law(case, generators).counterexample(runs):
                error, values = found
                self.counterexample = (body.__code__.co_firstlineno, values)
                self.last_run = failed_runs[id(error)]
                raise error

        return try_out
