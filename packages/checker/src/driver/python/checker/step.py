"""One step of a check: a fresh run of the program, and then one block."""

import builtins
import marshal
import random
import sys
import time
from contextlib import nullcontext
from typing import Any

from . import alarm
from .asserts import Mismatch
from .console import Console
from .diagnosis import diagnose
from .lab import Lab
from .problems import MAX_TEXT, Problem, Stop, describe
from .program import Program
from .tracing import traced

SECONDS_TO_DIAGNOSE = 0.5


class Step:
    def __init__(self, program: Program, request: dict[str, Any]) -> None:
        self.program = program
        self.request = request
        self.strict: bool = request["strict"]
        self.console = Console(request["outputBytes"])
        self.module = program.new_module("__main__" if self.strict else "solution")
        self.lab = Lab(program, request["language"], request["outputBytes"], self.module)
        self.outcome: dict[str, Any] = {"touched": program.has_imports}
        self.printed_at_load = 0

    def perform(self) -> dict[str, Any]:
        self.console.attach()
        random.seed(0)
        sys.setrecursionlimit(self.request["recursionLimit"])
        if not self.strict:
            time.sleep = lambda _seconds: None
        problem = self._attempt()
        if self.console.overflowed:
            problem = {"kind": "output", "line": self.console.first_line}
        judged = [{"files": run.files, "output": run.output} for run in self.lab.judged]
        return {**self.outcome, "problem": problem, "notes": self.lab.notes, "judged": judged}

    def _attempt(self) -> Problem | None:
        block = self.request.get("block")
        try:
            with alarm.within(self.request["seconds"]):
                if self.request["loads"]:
                    self._load()
                if block:
                    self._check(block)
        except BaseException as error:
            self._note_printing()
            return self._diagnose(error, block) if block else describe(error)
        self._note_printing()
        return None

    def _load(self) -> None:
        try:
            self.program.run(self.module)
        except Exception as error:
            if self.strict or isinstance(error, MemoryError):
                raise
            self.outcome["interruption"] = describe(error)
        finally:
            if not self.strict:
                # A demo's printing is its own business.
                self.console.text()
                self.console.first_line, self.printed_at_load = None, len(self.console.data)

    def _check(self, block: dict[str, Any]) -> None:
        for required in block["requires"] if self.request["loads"] else ():
            self.program.require(self.module, required["name"], required["methods"])
        code, has_imports = marshal.loads(bytes.fromhex(block["compiled"]))
        self.outcome["touched"] |= has_imports
        scope = vars(self.module)
        if not self.strict:
            # A demo's `sum = 0` or `list = []` must not break the checks.
            scope = {name: value for name, value in scope.items() if name not in vars(builtins)}
            scope["__name__"] = "checks"
        scope["__mismatch__"] = Mismatch
        if "lab." in block["source"]:
            scope["lab"] = self.lab
        with traced() if block["traces"] else nullcontext([]) as paths:
            self.outcome["paths"] = paths
            exec(code, scope)

    def _note_printing(self) -> None:
        self.console.text()
        if self.console.first_line is not None:
            data = self.console.data[self.printed_at_load :][:MAX_TEXT]
            text = data.decode("utf-8", "ignore")
            self.outcome["printed"] = {"text": text, "line": self.console.first_line}

    def _diagnose(self, error: BaseException, block: dict[str, Any]) -> Problem:
        Console(self.request["outputBytes"]).attach()
        try:
            # Showing a value runs the learner's code again, and that may hang or leave.
            with alarm.within(SECONDS_TO_DIAGNOSE):
                return diagnose(error, self.lab, block["source"], block["line"])
        except (Stop, SystemExit, Exception):
            return describe(error)
