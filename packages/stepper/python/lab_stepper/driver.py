"""Runs a program under the recorder, with its input given beforehand."""

import ast
import random
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Any

from runtime import alarm, channel, run
from runtime.problems import describe
from runtime.program import Piece, Program, execute, run_whole

from .recorder import Recorder


def _reach(entry: str, line: int, piece: Piece, module: ModuleType) -> None:
    """Runs on past a statement that crashes or exits before `line`, as a learner's demo may."""
    if piece.file != entry:
        return run_whole(piece, module)
    _ = piece.code  # A syntax error is told as in any other run.
    statements = ast.parse(piece.source).body
    earlier = [each for each in statements if each.lineno < line]
    for statement in earlier:
        with suppress(Exception, SystemExit):
            execute(piece.compile(ast.Module([statement], [])), module)
    execute(piece.compile(ast.Module(statements[len(earlier) :], [])), module)


def perform(program: Program, task: dict[str, Any]) -> dict[str, Any]:
    recorder = Recorder(task["fromLine"])
    answers: list[str | None] = task["answers"]

    def answer(question: dict[str, Any]) -> str | None:
        if question["kind"] != "input":
            return None
        if not answers:
            raise recorder.stop("input")
        if answers[0] is None:
            return None
        print(answers[0])
        return answers.pop(0)

    if task["fromLine"]:
        program.run_piece = partial(_reach, program.entry, task["fromLine"])
    channel.ask = answer
    run.attach_terminal()
    random.seed(task["seed"])
    channel.emit({"kind": "begin"})
    try:
        with suppress(SystemExit), alarm.within(alarm.allowed), recorder.recording():
            program.run()
    except BaseException as error:
        problem = describe(error)
        return {"cut": recorder.cut} if recorder.cut else {"problem": problem}
    return {"cut": recorder.cut}
