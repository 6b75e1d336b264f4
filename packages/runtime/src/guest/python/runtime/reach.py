"""Takes a program to a line of its entry, past a demo that would have ended it before."""

import ast
import io
import sys
from types import CodeType, ModuleType
from typing import NoReturn

from .problems import Stop, describe
from .program import Piece, Program, execute, run_whole

LIMITS = ("time", "memory", "output")


class _Nobody(io.StringIO):
    """Stops whoever reads it, even in a loop that asks again."""

    def readline(self, _size: int | None = -1, /) -> NoReturn:
        raise Stop("input")

    read = readline


def _attempt(code: CodeType, module: ModuleType) -> None:
    terminal, sys.stdin = sys.stdin, _Nobody()
    try:
        execute(code, module)
    except BaseException as error:
        if describe(error)["kind"] in LIMITS:
            raise
    finally:
        sys.stdin = terminal


def reach(program: Program, line: int) -> None:
    """A top-level statement before `line` that crashes, exits or asks for input is passed over."""

    def run_piece(piece: Piece, module: ModuleType) -> None:
        if piece.file != program.entry:
            return run_whole(piece, module)
        _ = piece.code  # A syntax error is told as in any other run.
        statements = ast.parse(piece.source).body
        earlier = [each for each in statements if each.lineno < line]
        for statement in earlier:
            _attempt(piece.compile(ast.Module([statement], [])), module)
        execute(piece.compile(ast.Module(statements[len(earlier) :], [])), module)

    program.run_piece = run_piece if line else run_whole
