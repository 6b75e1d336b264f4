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
from runtime.program import Piece, Program

from .failure import Failure

KEYWORD = re.compile(r"\s*(?:async\s+)?(?:def|class)\s")
HEADER = re.compile(r"\s*class\s+\w+\s*(?:\[.*?\])?\s*\((.*?)\)\s*:", re.DOTALL)
BASE = re.compile(r"(?:[^,\[(]|\[[^\]]*\]|\([^)]*\))+")

_build_class = builtins.__build_class__

_built: dict[CodeType, tuple[Any, dict[str, Any]]] = {}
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
        return _built.get(self.code, (None,))[0]

    def is_held_by(self, value: Any) -> bool:
        """Whether `value` is what this statement made, or what its decorators made of that."""
        if self.is_decorated:
            return callable(value) and getattr(value, "__name__", self.name) == self.name
        if self.is_class:
            return value is not None and value is self.built
        return getattr(value, "__code__", None) == self.code

    def described(self) -> dict[str, Any]:
        return {
            "kind": "class" if self.is_class else "function",
            "name": self.name,
            "file": self.file,
            "line": self.line,
            "bases": self.bases,
            "methods": [{"name": name, "line": each.line} for name, each in self.methods.items()],
        }


def _recording(body: FunctionType, name: str, /, *bases: Any, **options: Any) -> Any:
    made = _build_class(body, name, *bases, **options)
    if is_own(body.__code__):
        _built[body.__code__] = made, dict(getattr(made, "__dict__", {}))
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
    return _declared_by(piece.code, piece)


def add_statement(code: CodeType, piece: Piece) -> None:
    """One that is run on its own. The compiler drops what follows an endless loop."""
    known = _declared_in(piece)
    lines = {each.line for each in known}
    known += [each for each in _declared_by(code, piece) if each.line not in lines]


def declarations_of(program: Program) -> list[Declaration]:
    """Every class, and each top-level function, of the files and cells that parse."""
    found: list[Declaration] = []
    for file in *program.modules, program.entry:
        for piece in program.pieces(file):
            with suppress(SyntaxError):
                found += _declared_in(piece)
    return found


def require(declared: list[Declaration], name: str, value: object, methods: list[str]) -> None:
    """Holds if `value` is one of the `declared`, with these methods as its body wrote them."""
    found = next((each for each in reversed(declared) if each.is_held_by(value)), None)
    if not found:
        place = {"file": declared[-1].file, "line": declared[-1].line}
        raise Failure("unreached" if value is None else "replaced", name=name, **place)
    for method in methods:
        facts = {"name": f"{name}.{method}", "file": found.file}
        if method not in found.methods:
            raise Failure("undeclared", line=found.line, **facts)
        is_private = method.startswith("__") and not method.endswith("__")
        key = f"_{found.name.lstrip('_')}{method}" if is_private else method
        now, then = vars(value).get(key), _built.get(found.code, (None, {}))[1].get(key)
        if now is not then and getattr(now, "__wrapped__", None) is not then:
            raise Failure("replaced", line=found.methods[method].line, **facts)


def absence(program: Program, name: str) -> Failure:
    """Why no code declares `name`. The compiler leaves out what can never run."""
    with suppress(SyntaxError):
        for node in ast.parse(program.source).body:
            for part in ast.walk(node) if isinstance(node, ast.If | ast.While) else ():
                if isinstance(part, ast.ClassDef | ast.FunctionDef) and part.name == name:
                    return Failure("unreached", name=name, file=program.entry, line=part.lineno)
    return Failure("undeclared", name=name)
