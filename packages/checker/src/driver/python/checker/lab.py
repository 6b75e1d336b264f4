"""The `lab` object that checks may use. docs/check-files.md describes it."""

import random
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from inspect import ismethod
from types import ModuleType
from typing import Any, NoReturn

from runtime import alarm
from runtime.problems import Stop

from . import game, laws, makers
from .answers import Figure, numbers_in
from .checkpoint import Checkpoint
from .console import Console
from .declarations import Declaration, declarations_of
from .failure import Failure, with_facts
from .state import state
from .tracing import collected
from .values import show
from .whole_run import Run, Stage, answering


class Unraised(Failure):
    def __init__(self, kind: type[Exception], result: object) -> None:
        returned = result if isinstance(result, type) else type(result)
        # An exception that is returned has its name in `name`.
        name = returned.__name__ if issubclass(returned, BaseException) else None
        super().__init__("unraised", expected=kind.__name__, actual=show(result), name=name)


@dataclass
class Lab:
    _stage: Stage
    _language: str
    module: ModuleType
    own_globals: list[tuple[dict[str, Any], list[str]]] = field(default_factory=list)
    """Each of the program's modules, with the names that it had when it had loaded."""
    bound: dict[str, Declaration] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    judged: list[Run] = field(default_factory=list)
    followed: list[Figure] = field(default_factory=list)
    last_run: Run | None = None
    has_played: bool = False
    counterexample: tuple[int, dict[str, Any]] | None = None

    integer = staticmethod(laws.integer)
    choice = staticmethod(laws.choice)
    tuple_of = staticmethod(laws.tuple_of)
    list_of = staticmethod(laws.list_of)
    figures = staticmethod(numbers_in)
    state = staticmethod(state)
    maker = makers.Maker

    @property
    def source(self) -> str:
        program = self._stage.program
        return "\n".join(map(program.text, [*program.modules, program.entry]))

    @property
    def classes(self) -> dict[str, list[str]]:
        """Each class that the source declares, with the methods written in its body."""
        named = {each.name: each for each in declarations_of(self._stage.program)} | self.bound
        return {name: list(each.methods) for name, each in named.items() if each.is_class}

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
        except Exception as error:
            with_facts(error, expected=kind.__name__)
            raise
        raise Unraised(kind, result)

    def keeps(self, kind: Callable[..., Any], given: dict[str, Any], /, **others: object) -> None:
        for name in makers.lost(kind, given, others):
            owner = kind.__name__
            self.fail(f"{owner} не запоминает {name}.", f"{owner} does not keep its {name}.")

    def meaning(self, value: object, words: dict[str, str]) -> object:
        value = value() if ismethod(value) else value
        text = f"{value.name} {value.value}" if isinstance(value, Enum) else value
        if not isinstance(text, str):
            return value
        for meant, pattern in words.items():
            if re.search(pattern, text, re.IGNORECASE):
                return meant
        self.unchecked(f"Непонятно, что значит {text!r}.", f"It is not clear what {text!r} means.")

    def printed(self, action: Callable[[], object]) -> str:
        streams = sys.stdin, sys.stdout, sys.stderr
        console = Console(self._stage.output_limit)
        console.attach()
        try:
            action()
            return console.text()
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams

    def run(
        self,
        files: dict[str, str] | None = None,
        stdin: str | None = None,
        seed: int = 0,
        seconds: float | None = None,
    ) -> Run:
        def run_with(typed: str) -> Run:
            run = self.last_run = Run(files or {}, typed)
            left = alarm.seconds_left()
            self._stage.perform(run, seed, seconds or left + 1)
            run.seconds = left - alarm.seconds_left()
            return run

        while True:
            try:
                asks = files and stdin is None
                run = answering(run_with, list(files or {})) if asks else run_with(stdin or "")
            except Exception:
                if not self.last_run or not self._stage.adopt_name(self.last_run):
                    raise
            else:
                if not self._stage.adopt_name(run):
                    return run

    def objects(self, files: dict[str, str] | None = None) -> list[Any]:
        self._stage.keeps_globals = True
        with collected() as made, suppress(Exception):
            self.run(files)
        self.last_run, self._stage.keeps_globals = None, False
        return [*made.values()]

    def figure(
        self,
        ru: str,
        en: str | None = None,
        centimetres: bool = False,
        words: Sequence[str] = (),
        signed: bool = False,
    ) -> Figure:
        self.followed.append(Figure(self.say(ru, en), bool(centimetres), [*words], bool(signed)))
        return self.followed[-1]

    def play(self, aim: Callable[..., Any], /, **rules: Callable[..., bool | None]) -> Any:
        self.has_played = True
        return game.play(self, self._stage.program, aim, rules)

    def judge(self, run: Run) -> None:
        self.judged.append(run)

    def law(self, runs: int = 50, /, **generators: laws.Generator) -> Callable[..., None]:
        """A decorator that tries the function under it at once."""

        def try_out(body: Callable[..., object]) -> None:
            failed_runs: dict[int, Run | None] = {}
            checkpoint = Checkpoint(self.own_globals)

            def case(**values: Any) -> None:
                checkpoint.restore()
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
            checkpoint.restore()

        return try_out
