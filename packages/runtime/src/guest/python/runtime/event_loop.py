"""asyncio on the program's own clock. Pyodide's loop needs the bridge that the gate closes."""

import asyncio
from typing import Any, cast

from . import clock
from .problems import Stop

_events: Any = asyncio.events


class _Sleeper:
    def select(self, timeout: float | None) -> list[object]:
        if timeout is None:
            raise Stop("unsupported", name="asyncio")
        if timeout > 0:
            clock.sleep(timeout)
        return []


class _Loop(asyncio.BaseEventLoop):
    _selector = _Sleeper()

    def _process_events(self, _events: object) -> None:
        """There are no sockets to have any."""

    def _write_to_self(self) -> None:
        """No other thread has to wake it."""


class _Policy(_events._BaseDefaultEventLoopPolicy):
    _loop_factory = _Loop

    def get_event_loop(self) -> asyncio.AbstractEventLoop:
        if self._local._loop is None:
            self.set_event_loop(_Loop())
        return cast("asyncio.AbstractEventLoop", self._local._loop)


def install() -> None:
    _events._set_running_loop(None)
    _events._set_event_loop_policy(_Policy())
    asyncio.__dict__.update(run=asyncio.runners.run, sleep=asyncio.tasks.sleep)
