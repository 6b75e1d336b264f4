"""`lab.play`: has the bot of @lab/pygame play the program, once for all of its checks."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from runtime import alarm, channel, imports
from runtime.problems import Problem
from runtime.program import Program

from .failure import Failure
from .whole_run import Run, Stage

FINDINGS = Path(imports.CACHE, "findings.json")

# It serves as a name, a level or a speed.
TYPED = "1\n" * 100


def _blame(problem: Problem) -> NoReturn:
    raise Failure(**problem)


def play(lab: object, program: Program, aim: Callable[..., Any], rules: dict[str, Any]) -> Any:
    playtest = import_module("playtest")
    if not FINDINGS.exists():
        # Many a game prints in every frame.
        stage = Stage(program, sys.maxsize)

        def run(seed: int, seconds: float) -> None:
            # The stage keeps quiet about its own limit, so that one is never reached.
            with alarm.within(seconds):
                stage.perform(Run({}, TYPED), seed, seconds + 1)

        found = playtest.Player(run, aim, rules, alarm.seconds_left() / 2).play()
        FINDINGS.write_text(channel.encode(vars(found)))
    return playtest.Game(playtest.Findings(**channel.decode(FINDINGS.read_text())), lab, _blame)
