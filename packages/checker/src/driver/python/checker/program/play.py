from typing import Any

from .whole_run import Stage


def play(stage: Stage, audience: Any, seed: int, seconds: float) -> object:
    raise NotImplementedError
