"""What a program declares, read from its compiled code: building Python's syntax tree is slow."""

import ast
import builtins
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from inspect import CO_NEWLOCALS
from types import CodeType, FunctionType
from typing import Any

from runtime.problems import is_own
from runtime.program import FUTURE, Piece, Program

from .values import is_learners

KEYWORD = re.compile(r"\s*(?:async\s+)?(?:def|class)\s")
HEADER = re.compile(r"\s*class\s+\w+\s*(?:\[.*?\])?\s*\((.*?)\)\s*:", re.DOTALL)
TOP_LEVEL = re.compile(r"^(?:async\s+)?(?:def|class)\s", re.MULTILINE)
BASE = re.compile(r"(?:[^,\[(]|\[[^\]]*\]|\([^)]*\))+")

_build_class = builtins.__build_class__

_built: dict[tuple[str, int], tuple[Any, dict[str, Any]]] = {}
"""What each class statement of the last run made, with its members as they were then."""


@dataclass(eq=False)
class Declaration:
    code: CodeType
    file: str
    line: int
    is_top: bool
    bases: list[str] = field(default_factory=list)
    methods: dict[str, "Declaration"] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.code.co_name

    @property
    def is_class(self) -> bool:
        return not self.code.co_flags & CO_NEWLOCALS

    @property
    def is_decorated(self) -> bool:
        return self.line > self.code.co_firstlineno

    @property
    def built(self) -> Any:
        """The class that this statement made, if it ran."""
        return _built.get(_key(self.code), (None,))[0]

    def is_held_by(self, value: Any) -> bool:
        """Whether `value` is what this statement made, or what its decorators made of that."""
        if self.is_decorated:
            return callable(value) and getattr(value, "__name__", self.name) == self.name
        if self.is_class:
            return value is not None and value is self.built
        return isinstance(value, FunctionType) and _key(value.__code__) == _key(self.code)

    def value_in(self, program: Program) -> Any:
        """What its name holds, or what it made if a later class has taken the name."""
        module = program.loaded.get(self.file)
        value = vars(module).get(self.name) if module else None
        is_later = isinstance(value, type) and value.__name__ == self.name
        return (
            self.built if is_later and vars(value).get("__firstlineno__", 0) > self.line else value
        )

    def replaced_in(self, value: object) -> list[str]:
        """The methods that are no longer as its body wrote them."""
        then = _built.get(_key(self.code), (None, {}))[1]

        def is_replaced(method: str) -> bool:
            is_private = method.startswith("__") and not method.endswith("__")
            key = f"_{self.name.lstrip('_')}{method}" if is_private else method
            now = vars(value).get(key)
            return then.get(key) not in (now, getattr(now, "__wrapped__", now))

        return [*filter(is_replaced, self.methods)]

    def described(self) -> dict[str, Any]:
        return {
            "kind": "class" if self.is_class else "function",
            "name": self.name,
            "file": self.file,
            "line": self.line,
            "bases": self.bases,
            "methods": [{"name": name, "line": each.line} for name, each in self.methods.items()],
        }


def _key(code: CodeType) -> tuple[str, int]:
    """It is the same whether the file was compiled whole or statement by statement."""
    return code.co_filename, code.co_firstlineno


def _recording(body: FunctionType, name: str, /, *bases: Any, **options: Any) -> Any:
    made = _build_class(body, name, *bases, **options)
    if is_own(body.__code__):
        _built[_key(body.__code__)] = made, dict(getattr(made, "__dict__", {}))
    return made


def record() -> None:
    """Starts noting what class statements make."""
    _built.clear()
    builtins.__build_class__ = _recording


def _definitions(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if type(inner) is CodeType:
            if inner.co_name.startswith("<generic parameters"):
                yield from (
                    each
                    for each in _definitions(inner)
                    if inner.co_name.endswith(f" {each.co_name}>")
                )
            elif inner.co_name[0] != "<" and inner.co_name != "__annotate__":
                yield inner


def _read(code: CodeType, file: str, lines: list[str], is_top: bool) -> Iterator[Declaration]:
    """The definitions directly in `code`."""
    for inner in _definitions(code):
        at = inner.co_firstlineno - 1
        if lines[at].lstrip().startswith("@"):
            at = next((n for n in range(at, len(lines)) if KEYWORD.match(lines[n])), at)
        # `type Name = …` has code of its own too.
        if KEYWORD.match(lines[at]):
            yield Declaration(inner, file, at + 1, is_top)


def _walk(code: CodeType, file: str, lines: list[str], is_top: bool) -> Iterator[Declaration]:
    for each in _read(code, file, lines, is_top):
        if each.is_class:
            header = HEADER.match("\n".join(lines[each.line - 1 : each.line + 9]))
            bases = BASE.findall(re.sub("#.*", "", header[1])) if header else []
            each.bases = [base.strip() for base in bases if base.strip() and "=" not in base]
            members = _read(each.code, file, lines, False)
            each.methods = {member.name: member for member in members if not member.is_class}
        if each.is_class or is_top:
            yield each
        if any(type(inner) is CodeType for inner in each.code.co_consts):
            yield from _walk(each.code, file, lines, False)


def _declared_by(code: CodeType, piece: Piece) -> list[Declaration]:
    return list(_walk(code, piece.file, re.split("\r\n?|\n", piece.source), True))


@lru_cache(maxsize=256)
def _declared_in(piece: Piece) -> list[Declaration]:
    found = _declared_by(piece.code, piece)
    if sum(each.is_top for each in found) >= len(TOP_LEVEL.findall(piece.source)):
        return found
    # The compiler drops what follows an endless loop.
    piece.flags |= piece.code.co_flags & FUTURE
    statements = (piece.compile(ast.Module([each], [])) for each in ast.parse(piece.source).body)
    return [each for code in statements for each in _declared_by(code, piece)]


def declarations_of(program: Program) -> list[Declaration]:
    """Every class, and each top-level function, of the files and cells that parse."""
    found: list[Declaration] = []
    for file in *program.modules, program.entry:
        for piece in program.pieces(file):
            with suppress(SyntaxError):
                found += _declared_in(piece)
    return found


def at(program: Program, file: str, line: int) -> Declaration | None:
    """The top-level one that is written there."""
    declared = (each for each in declarations_of(program) if each.is_top)
    return next((each for each in declared if (each.file, each.line) == (file, line)), None)


def that_made(program: Program, kind: type) -> Declaration | None:
    if not is_learners(kind):
        return None
    named = (each for each in declarations_of(program) if each.name == kind.__name__)
    return next((each for each in named if each.is_held_by(kind)), None)
