"""Does what the host asks to the learner's program. Each request is a method here."""

import random
import sys
from importlib import import_module
from types import ModuleType, new_class
from typing import Any

from runtime import alarm, channel, clock, missing
from runtime.problems import Stop, describe
from runtime.program import Program

from ..link import Link, Message, Wire
from ..operators import OPERATORS
from . import declarations
from .checkpoint import Checkpoint
from .console import Console
from .demo import Demo
from .play import play
from .rest_arguments import call_filling_rest
from .shapes import shape_of
from .state import state
from .tracing import traced
from .values import show
from .whole_run import Stage

SECONDS_TO_EXPLAIN = 0.5
MOST_TRACED = 12
_TRACED = ("call", "invoke", "operate")
_NOTHING = object()


class Agent(Link):
    def __init__(self, program: Program, task: dict[str, Any]) -> None:
        super().__init__(first_id=-1)
        self.program, self.task = program, task
        self.console = Console(task["outputBytes"])
        self.stage = Stage(program, task["outputBytes"])
        self._traces_left = MOST_TRACED if task["traces"] else 0
        self._more: Message = {}
        self._real: dict[tuple[str, str], object] = {}
        missing.is_allowed = True
        alarm.limit(alarm.allowed)

    def respond(self, text: str) -> str:
        try:
            return self.pack(self._message(self._answer(*self.unpack(text)["body"])))
        except (Stop, MemoryError) as stop:
            return channel.encode(self._message(["stop", describe(stop)]))

    def request(self, *body: Wire) -> Any:
        """Uses something that a check has handed over."""
        kind, answer, *_ = self.unpack(channel.relay(self.pack(self._message(body))))["body"]
        if kind == "value":
            return self.decode(answer)
        if kind == "stop":
            raise Stop("crash")
        raise AttributeError(answer) if kind == "missing" else self.decode(answer)

    def place_of(self, kind: type) -> object:
        found = declarations.that_made(self.program, kind)
        return found and (found.file, found.line)

    def decode_module(self, name: str) -> ModuleType:
        clock.cells[clock.IMPORTED] = 1
        return import_module(name)

    def _message(self, body: Wire) -> Message:
        message, self._more = self._more, {}
        message["body"] = body
        if printed := self.console.take():
            message["printed"] = printed
        return message

    def _answer(self, name: str, *details: Wire) -> Wire:
        try:
            if self._traces_left > 0 and name in _TRACED:
                self._traces_left -= 1
                with traced(self._more):
                    return _REQUESTS[name](self, *details)
            return _REQUESTS[name](self, *details)
        except (Stop, MemoryError):
            raise
        except BaseException as error:
            problem = describe(error)
            is_looked_up = name in ("get", "invoke") and "line" not in problem
            if is_looked_up and isinstance(error, AttributeError) and error.name == details[1]:
                return ["missing", str(error)]
            if missing.starred and isinstance(error, NameError):
                return ["stop", missing.starred]
            return ["error", self.encode(error), problem]

    def _value(self, value: object) -> Wire:
        return ["value", self.encode(value)]

    def on_outline(self) -> Wire:
        try:
            if self.program.is_empty:
                raise Stop("empty")
        except SyntaxError as error:
            return ["stop", describe(error)]
        return ["plain", [each.described() for each in declarations.declarations_of(self.program)]]

    def on_load(self) -> Wire:
        self.module = self.program.new_module("__main__" if self.task["strict"] else "solution")
        self.console.attach()
        random.seed(0)
        declarations.record()
        if self.task["loads"] and self.task["strict"]:
            self.program.run(self.module)
        elif self.task["loads"]:
            demo = Demo(self.program, self.task["skipped"], self.console)
            self._more["interruptions"] = demo.interruptions
            demo.load(self.module)
            # A demo that floods its console is given a new one.
            self.console = demo.console
            if not self.task["isAlone"]:
                # A demo's printing is its own business.
                self.console = Console(self.console.limit)
                self.console.attach()
        return self._value(self.module)

    def on_shapes(self) -> Wire:
        declared = declarations.declarations_of(self.program)
        return ["plain", [shape_of(each, each.value_in(self.program)) for each in declared]]

    def on_global(self, name: str) -> Wire:
        if (value := self._global(name)) is not _NOTHING:
            return self._value(value)
        return ["stop", missing.starred] if missing.starred else ["missing", ""]

    def _global(self, name: str) -> object:
        modules = self.module, *reversed(self.program.loaded.values())
        return next((vars(each)[name] for each in modules if name in vars(each)), _NOTHING)

    def on_declared(self, file: str, line: int) -> Wire:
        found = declarations.at(self.program, file, line)
        if not found or not found.is_held_by(value := found.value_in(self.program)):
            return ["missing", ""]
        # The rest of its own task looks it up by that name too.
        vars(self.program.loaded[file])[found.name] = value
        return self._value(value)

    def on_holder(self, name: str, places: list[tuple[str, int]]) -> Wire:
        is_taken = self._global(name) is not _NOTHING
        for at, (file, line) in reversed([*enumerate(places)]):
            found, module = declarations.at(self.program, file, line), self.program.loaded.get(file)
            value = vars(self.module).get(name, module and vars(module).get(name))
            if found and found.is_held_by(value):
                return ["plain", {"at": at, "isTaken": False, "replaced": found.replaced_in(value)}]
        return ["plain", {"at": -1, "isTaken": is_taken, "replaced": []}]

    def on_get(self, thing: Wire, name: str) -> Wire:
        return self._value(getattr(self.decode(thing), name))

    def on_set(self, thing: Wire, name: str, value: Wire) -> Wire:
        return self._value(setattr(self.decode(thing), name, self.decode(value)))

    def on_delete(self, thing: Wire, name: str) -> Wire:
        return self._value(delattr(self.decode(thing), name))

    def on_call(self, function: Wire, args: Wire, named: Wire, fills_rest: bool = False) -> Wire:
        args, named = self.decode_arguments(args, named)
        if fills_rest:
            return self._value(call_filling_rest(self.decode(function), named))
        return self._value(self.decode(function)(*args, **named))

    def on_invoke(self, thing: Wire, name: str, args: Wire, named: Wire) -> Wire:
        args, named = self.decode_arguments(args, named)
        return self._value(getattr(self.decode(thing), name)(*args, **named))

    def on_operate(self, name: str, operands: list[Wire]) -> Wire:
        return self._value(OPERATORS[name](*map(self.decode, operands)))

    def on_subclass(self, name: str, bases: Wire, members: Wire) -> Wire:
        bases, members = self.decode_arguments(bases, members)
        return self._value(new_class(name, (*bases,), {}, lambda body: body.update(members)))

    def on_library(self, module: str, name: str, args: Wire, named: Wire) -> Wire:
        args, named = self.decode_arguments(args, named)
        return self._value(getattr(self.decode_module(module), name)(*args, **named))

    def on_patch(self, module: str, name: str, *value: Wire) -> Wire:
        names = vars(self.decode_module(module))
        real = self._real.setdefault((module, name), names.get(name))
        names[name] = self.decode(value[0]) if value else real
        return ["value", None]

    def on_seed(self, seed: Wire) -> Wire:
        return self._value(random.seed(self.decode(seed)))

    def on_state(self, thing: Wire) -> Wire:
        return ["value", ["fields", self.encode_arguments((), state(self.decode(thing)))[1]]]

    def on_checkpoint(self, action: str) -> Wire:
        if action == "save":
            self._checkpoint = Checkpoint(self.program.loaded.values())
        else:
            self._checkpoint.restore()
        return ["value", None]

    def on_run(self, order: dict[str, Any]) -> Wire:
        try:
            return self._value(self.stage.run(**order))
        finally:
            self._more["run"] = self.stage.described()

    def on_play(self, audience: Wire, seed: int, seconds: float) -> Wire:
        return self._value(
            play(Stage(self.program, sys.maxsize), self.decode(audience), seed, seconds)
        )

    def on_show(self, thing: Wire) -> Wire:
        alarm.limit(SECONDS_TO_EXPLAIN)
        return ["plain", show(self.decode(thing))]

    def on_try(self, lines: str, expression: str, seed: Wire) -> Wire:
        alarm.limit(SECONDS_TO_EXPLAIN)
        self.on_load()
        self.on_seed(seed)
        exec(lines, vars(self.module))
        code = compile(expression, "<example>", "eval")
        with traced(self._more):
            return self._value(eval(code, vars(self.module)))


_REQUESTS = {name[3:]: method for name, method in vars(Agent).items() if name.startswith("on_")}
