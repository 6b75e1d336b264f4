"""Lets a program find its input files by the paths that they have on its author's computer."""

import builtins
import io
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import Any


def _portable(path: object) -> Path:
    return Path(PureWindowsPath(str(path)).as_posix())


@contextmanager
def redirected(folder: Path, inputs: Iterable[str]) -> Iterator[set[str]]:
    """Takes a missing path for the input of the same base name. Yields the inputs opened so far."""
    by_name = {Path(name).name: folder / name for name in inputs}
    opened: set[str] = set()
    real_open, real_stat, real_chdir = io.open, os.stat, os.chdir

    def with_fallback(call: Callable[[Any], Any], path: object) -> Any:
        try:
            return call(path)
        except FileNotFoundError:
            if (name := _portable(path).name) not in by_name:
                raise
        return call(by_name[name])

    def open_input(file: Any, *args: Any, **options: Any) -> Any:
        stream = with_fallback(lambda path: real_open(path, *args, **options), file)
        opened.update(by_name.keys() & {_portable(file).name})
        return stream

    def stat_input(path: Any, **options: Any) -> os.stat_result:
        parent = _portable(path).parent
        # In a folder that the program may have made, it is asking about a copy of its own.
        if os.access(parent, os.W_OK) and Path(os.path.abspath(parent)) != folder:
            return real_stat(path, **options)
        return with_fallback(lambda path: real_stat(path, **options), path)

    def stay_if_missing(path: Any) -> None:
        with suppress(FileNotFoundError):
            real_chdir(path)

    # `pathlib` and `os.path` go through these too.
    builtins.open, io.open, os.stat, os.chdir = open_input, open_input, stat_input, stay_if_missing
    try:
        yield opened
    finally:
        builtins.open, io.open, os.stat, os.chdir = real_open, real_open, real_stat, real_chdir
