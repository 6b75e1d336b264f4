"""Sends a play to the host for its replay, without the frames that the eye would not miss."""

from pygame import _host
from pygame._host import Op

from .things import SHAPES

FRAME_MS = 33

_DRAWING = {*SHAPES, "blit", "blend", "show"}


class Reel:
    def __init__(self) -> None:
        self._kept: list[Op] = []
        self._waiting: list[Op] = []
        self._sent_at = -float("inf")
        self._time = 0.0

    def add(self, time: float, ops: list[Op], window: int, is_repainted: bool) -> None:
        """What a frame drew in the window is dropped if the next one paints over it in time."""
        if is_repainted:
            self._kept += [op for op in self._waiting if op[1] != window or op[0] not in _DRAWING]
            self._waiting = []
        self._waiting += ops
        self._time = time

    def show(self, time: float) -> None:
        """The game's time has come to this, so what it drew last has been seen."""
        if time - self._sent_at >= FRAME_MS:
            self.flush()
            self._sent_at = time

    def flush(self) -> None:
        if self._waiting:
            _host.send(self._time, self._kept + self._waiting, shown=True)
            self._kept, self._waiting = [], []
