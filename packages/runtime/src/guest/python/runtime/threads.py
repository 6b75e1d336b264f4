"""Threads, where WebAssembly has none: each runs to its end once somebody waits for it.

That is one of the orders which real threads may take. A program that needs another is unsupported.
"""

import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from . import clock
from .problems import Stop

_waiting: list[threading.Thread] = []
_running: list[threading.Thread] = []


def _run(thread: threading.Thread) -> None:
    _waiting.remove(thread)
    _running.append(thread)
    try:
        thread.run()
    except SystemExit:
        pass
    except Stop as stop:
        # It may have been waiting for another thread to take its turn.
        if stop.problem["kind"] == "time":
            stop.problem.update(kind="unsupported", name="threading")
        raise
    except Exception as error:
        print(f"Exception in thread {thread.name}:", file=sys.stderr)
        print(*traceback.format_exception_only(error), end="", file=sys.stderr)
    finally:
        _running.pop()


def finish() -> None:
    """Runs every thread that the interpreter would wait for."""
    while thread := next((each for each in _waiting if not each.daemon), None):
        _run(thread)


def _start(thread: Any) -> None:
    if thread._started.is_set():
        raise RuntimeError("threads can only be started once")
    thread._started.set()
    thread._ident = id(thread)
    _waiting.append(thread)


def _join(thread: threading.Thread, _timeout: float | None = None, **_named: float) -> None:
    while thread in _waiting:
        _run(next(each for each in _waiting if each is thread or not each.daemon))


def _is_alive(thread: threading.Thread) -> bool:
    # Whoever asks may be waiting in a loop.
    _join(thread)
    return thread in _running


def _wait(condition: Any, timeout: float | None = None) -> bool:
    waiter = threading.Lock()
    waiter.acquire()
    condition._waiters.append(waiter)
    state = condition._release_save()
    try:
        while waiter.locked() and _waiting:
            _run(_waiting[0])
        if not waiter.locked():
            return True
        if timeout is None:
            raise Stop("unsupported", name="threading")
        condition._waiters.remove(waiter)
        clock.sleep(max(0, timeout))
        return False
    finally:
        condition._acquire_restore(state)


def _submit(_pool: object, work: Callable[..., Any], /, *args: Any, **options: Any) -> Future[Any]:
    future: Future[Any] = Future()
    try:
        future.set_result(work(*args, **options))
    except Exception as error:
        future.set_exception(error)
    return future


def sleep(seconds: float) -> None:
    """`time.sleep`, in which the other threads take their turn."""
    if not _running:
        finish()
    clock.sleep(seconds)


def install() -> None:
    main = threading.main_thread()
    replacements = [
        (threading, "current_thread", lambda: _running[-1] if _running else main),
        (threading.Thread, "start", _start),
        (threading.Thread, "join", _join),
        (threading.Thread, "is_alive", _is_alive),
        (threading.Condition, "wait", _wait),
        (ThreadPoolExecutor, "submit", _submit),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)
