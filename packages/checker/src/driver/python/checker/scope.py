"""The names that a check sees."""

import builtins
from types import ModuleType
from typing import Any

from runtime.program import Program

from . import declarations
from .bindings import Binder
from .declarations import Declaration


def value_of(program: Program, declaration: Declaration) -> Any:
    """What its name holds, or what it made if a later class has taken the name."""
    module = program.loaded.get(declaration.file)
    value = vars(module).get(declaration.name) if module else None
    is_later = isinstance(value, type) and value.__name__ == declaration.name
    if is_later and vars(value).get("__firstlineno__", 0) > declaration.line:
        return declaration.built
    return value


class Scope:
    """The entry's globals, and the declarations of the program's other files."""

    def __init__(self, program: Program, entry: ModuleType, strict: bool) -> None:
        self.program = program
        self.declared = [each for each in declarations.declarations_of(program) if each.is_top]
        self.bound: dict[str, Declaration] = {}
        self._bindings: dict[str, tuple[Any, dict[str, str]]] = {}
        self.values = vars(entry)
        if strict:
            for each in self.declared:
                if each.file != program.entry and (value := value_of(program, each)) is not None:
                    self.values.setdefault(each.name, value)
        else:
            modules = *program.loaded.values(), entry
            every = {name: value for each in modules for name, value in vars(each).items()}
            # A demo's `sum = 0` or `list = []` must not break the checks.
            self.values = {name: every[name] for name in every if name not in vars(builtins)}
            self.values["__name__"] = "checks"

    def bind(self, binding: dict[str, Any], binder: Binder) -> None:
        place = binding["found"]["file"], binding["found"]["line"]
        found = next((each for each in self.declared if (each.file, each.line) == place), None)
        if not found:
            return
        value = value_of(self.program, found)
        self.bound[binding["name"]] = found
        self._bindings[binding["name"]] = value, binding["methods"]
        if found.is_held_by(value):
            # The rest of its own task looks it up by that name too.
            vars(self.program.loaded[found.file])[found.name] = value
            self.values[binding["name"]] = binder.bind(value, binding)

    def require(self, name: str, methods: list[str]) -> None:
        value, renames = self._bindings.get(name, (self.values.get(name), {}))
        named = [self.bound[name]] if name in self.bound else []
        named = named or [each for each in self.declared if each.name == name]
        if not named:
            raise declarations.absence(self.program, name)
        declarations.require(named, name, value, [renames.get(each, each) for each in methods])
