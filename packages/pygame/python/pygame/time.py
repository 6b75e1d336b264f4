"""Time, which is virtual: waiting moves the clock on, and the host decides how long that takes."""

from operator import index

from . import _window
from .base import core
from .event import Event, _schedule

_FRAMES_PER_AVERAGE = 10


def get_ticks() -> int:
    _window.spend(_window.GLANCE_MS)
    return int(_window.now())


def wait(milliseconds: int) -> int:
    if not isinstance(milliseconds, int):
        raise TypeError("wait and delay require one integer argument")
    _window.spend(max(milliseconds, 0))
    return max(milliseconds, 0)


delay = wait


def set_timer(event: Event | int, millis: int, loops: int = 0) -> None:
    core.require()
    event = event if isinstance(event, Event) else Event(event)
    _schedule(event, index(millis), loops or float("inf"))


class Clock:
    def __init__(self) -> None:
        self._last = self._due = self._counted_from = _window.now()
        self._time = self._rawtime = self._frames = 0
        self._fps = 0.0

    def tick(self, framerate: float = 0) -> int:
        busy = _window.now() - self._last
        period = 1000 / framerate if framerate > 0 else 0
        # Counted from when the last frame was due, so that waking late does not add up.
        self._due = max(self._due + period, self._last + busy + _window.GLANCE_MS)
        _window.spend(self._due - self._last - busy)
        now = _window.now()
        self._time, self._rawtime, self._last = int(now) - int(self._last), int(busy), now
        self._frames += 1
        if self._frames == _FRAMES_PER_AVERAGE:
            self._fps = 1000 * self._frames / (now - self._counted_from)
            self._frames, self._counted_from = 0, now
        return self._time

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._time

    def get_rawtime(self) -> int:
        return self._rawtime

    def get_fps(self) -> float:
        return self._fps

    def __repr__(self) -> str:
        return f"<Clock(fps={self._fps:.2f})>"
