"""One step of a check: a fresh run of the program, and then one block."""

import builtins
import marshal
import random
import re
from contextlib import nullcontext
from typing import Any

from runtime import alarm, missing
from runtime.problems import Problem, Stop
from runtime.program import Program

from . import declarations
from .answers import answers_of
from .asserts import Mismatch
from .bindings import Binder
from .console import Console
from .demo import Demo
from .diagnosis import diagnose
from .failure import describe
from .lab import Lab
from .scope import Scope, value_of
from .shapes import shape_of
from .tracing import traced
from .whole_run import Stage

SECONDS_TO_DIAGNOSE = 0.5
MAX_PRINTED = 20_000
USES_LAB = re.compile(r"\blab\b")


class Step:
    def __init__(self, program: Program, task: dict[str, Any]) -> None:
        self.program = program
        self.task = task
        self.strict: bool = task["strict"]
        self.block: dict[str, Any] | None = task.get("block")
        self.console = Console(task["outputBytes"])
        self.module = program.new_module("__main__" if self.strict else "solution")
        self.stage = Stage(program, task["outputBytes"])
        self.lab = Lab(self.stage, task["language"], self.module)
        self.binder = Binder()
        self.outcome: dict[str, Any] = {}

    def perform(self) -> dict[str, Any]:
        self.console.attach()
        random.seed(0)
        missing.is_allowed = True
        declarations.record()
        problem = None
        try:
            with alarm.within(alarm.allowed):
                self._load()
                if self.block:
                    self._check(self.block)
            self._note_printing()
        except BaseException as error:
            problem = describe(error)
            self._note_printing()
            problem = self._diagnose(error, problem)
        if self.block:
            is_last = problem is not None and problem["kind"] == "time"
        else:
            is_last = problem is not None or (self.strict and "printed" in self.outcome)
            self._note_declarations(problem)
        own_names = [{"expected": name, "found": own} for own, name in self.stage.own_names.items()]
        return self.outcome | {
            "problem": problem,
            "last": is_last,
            "ran": self.stage.first_output,
            "notes": self.lab.notes,
            "renamed": self.binder.renamed + own_names,
            "judged": [{"files": run.files, "output": run.output} for run in self.lab.judged],
            "answers": answers_of(self.lab.followed) if self.lab.followed and not problem else None,
        }

    def _load(self) -> None:
        if not self.block and self.program.is_empty:
            raise Stop("empty")
        if not self.task["loads"]:
            return
        if self.strict:
            self.program.run(self.module)
            return
        demo = Demo(self.program, self.task.get("skipped", []), self.console)
        if not self.block:
            self.outcome["interruptions"] = demo.interruptions
        demo.load(self.module)
        if self.block:
            # A demo's printing is its own business.
            self.console = Console(self.console.limit)
            self.console.attach()

    def _check(self, block: dict[str, Any]) -> None:
        self.lab.own_globals = [
            (vars(each), [name for name in vars(each) if name[:2] != "__"])
            for each in self.program.loaded.values()
        ]
        names = Scope(self.program, self.module, self.strict)
        if self.task["loads"]:
            for binding in self.task.get("bindings", ()):
                names.bind(binding, self.binder)
            for required in block["requires"]:
                names.require(required["name"], required["methods"])
        scope, self.lab.bound = names.values, names.bound
        code, guarded = marshal.loads(bytes.fromhex(block["compiled"]))
        for name in guarded:
            scope[f"<{name}>"] = own if callable(own := scope.get(name)) else vars(builtins)[name]
        scope["__mismatch__"] = Mismatch
        if "lab." in block["source"] or ("lab" not in scope and USES_LAB.search(block["source"])):
            scope["lab"] = self.lab
        with traced() if block["traces"] else nullcontext([]) as paths:
            self.outcome["paths"] = paths
            exec(code, scope)

    def _note_printing(self) -> None:
        text = self.console.text()
        if self.console.first_place:
            self.outcome["printed"] = {"text": text[:MAX_PRINTED], **self.console.first_place}

    def _note_declarations(self, problem: Problem | None) -> None:
        if problem and problem["kind"] == "nesting":
            return
        declared = declarations.declarations_of(self.program)
        self.outcome["declarations"] = [
            shape_of(each, value_of(self.program, each))
            if self.task.get("shapes")
            else each.described()
            for each in declared
        ]

    def _diagnose(self, error: BaseException, problem: Problem) -> Problem:
        if missing.starred and (isinstance(error, NameError) or problem["kind"] == "undeclared"):
            return missing.starred
        if not self.block:
            return problem
        Console(self.console.limit).attach()
        try:
            # Showing a value runs the learner's code again, and that may hang or leave.
            with alarm.within(SECONDS_TO_DIAGNOSE):
                return problem | diagnose(error, self.lab, self.block, self.binder.attributes)
        except BaseException:
            return problem
