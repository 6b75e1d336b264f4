"""Runs a program under the recorder, with its input given beforehand."""

import builtins
import random
from typing import Any

from runtime import channel, run
from runtime.program import Program

from .recorder import Recorder


def perform(program: Program, task: dict[str, Any]) -> dict[str, Any]:
    recorder = Recorder(task["fromLine"])
    answers = iter(task["answers"])

    def answer(prompt: object = "", /) -> str:
        print(prompt, end="", flush=True)
        if (line := next(answers, None)) is None:
            raise recorder.stop("input")
        print(line)
        return line

    vars(builtins)["input"] = answer
    random.seed(task["seed"])
    channel.emit({"kind": "begin"})
    with recorder.recording():
        ending = run.perform(program, {})
    return {"cut": recorder.cut} if recorder.cut else {"problem": ending["problem"]}
