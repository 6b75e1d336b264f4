"""Time limits that name the line where a program was stuck. The host ends one that resists."""

import signal
import time
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from types import FrameType

from .problems import Stop

_deadlines: list[float] = []

# Pyodide has no timers. The host reads this float, and raises SIGALRM once the time has passed.
_next_ring = array("d", [inf])
ADDRESS = _next_ring.buffer_info()[0]


def _ring(_signal: int, _frame: FrameType | None) -> None:
    if _deadlines:
        raise Stop("time")


def install() -> None:
    signal.signal(signal.SIGALRM, _ring)


def seconds_left() -> float:
    return min(_deadlines) - time.monotonic()


def _wind() -> None:
    _next_ring[0] = min(_deadlines, default=inf)


@contextmanager
def within(seconds: float) -> Iterator[None]:
    _deadlines.append(time.monotonic() + seconds)
    _wind()
    try:
        yield
    finally:
        _deadlines.pop()
        _wind()
