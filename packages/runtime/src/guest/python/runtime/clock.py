"""The program's time. Unless somebody is watching, it moves with the work done and with sleeps."""

import time
from array import array
from math import inf

from . import channel

# Shared with the host: the work at which to raise SIGALRM, the work so far, the time skipped, and
# whether this task has imported anything.
cells = array("d", [inf, 0, 0, 0])
DEADLINE, WORK, SKIPPED, IMPORTED = range(4)
ADDRESS = cells.buffer_info()[0]

now = time.monotonic

skips_sleep = False
"""Set by a library whose program nobody watches, though somebody may answer its questions."""


def work() -> float:
    """Seconds of work since the task began."""
    return cells[WORK]


def advance(seconds: float) -> None:
    """Moves the clock on at once."""
    cells[SKIPPED] += seconds


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    if channel.can_wait and not skips_sleep:
        channel.ask({"kind": "sleep", "seconds": float(seconds)})
    else:
        advance(seconds)
