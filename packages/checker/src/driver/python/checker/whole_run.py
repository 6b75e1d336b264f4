"""Runs the whole program as `__main__`, beside input files, and collects what it leaves."""

import gc
import os
import random
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from . import alarm
from .author_paths import redirected
from .console import Console
from .problems import PROGRAM, Stop
from .program import Program

FOLDER = Path(PROGRAM).parent
ENTERS = "\n" * 3


@dataclass
class Run:
    inputs: dict[str, str]
    stdin: str
    output: str = ""
    files: dict[str, str] = field(default_factory=dict)
    """What the program wrote or changed, by path."""
    finished: bool = False
    """False if it was still running when its own `seconds` were up."""
    opened: set[str] = field(default_factory=set)
    """The base names of the inputs that it opened."""


def _lay_out(inputs: dict[str, str]) -> None:
    os.chdir(FOLDER)
    for path in FOLDER.iterdir():
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    for name, text in inputs.items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_bytes(text.encode())


def _decode(data: bytes) -> str:
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1251", "replace")


def _written(inputs: dict[str, str]) -> dict[str, str]:
    paths = (folder / name for folder, _, names in FOLDER.walk() for name in sorted(names))
    found = {str(path.relative_to(FOLDER)): _decode(path.read_bytes()) for path in paths}
    return {name: text for name, text in found.items() if inputs.get(name) != text}


def perform(run: Run, program: Program, seed: int, seconds: float, output_limit: int) -> None:
    """Fills in `run`. An exception in the program is raised here too; `exit()` just ends it."""
    _lay_out(run.inputs)
    streams = sys.stdin, sys.stdout, sys.stderr
    console = Console(output_limit)
    console.attach(run.stdin)
    module = program.new_module("__main__")
    random.seed(seed)
    try:
        with redirected(FOLDER, run.inputs) as run.opened, alarm.within(seconds):
            program.run(module)
        run.finished = True
    except SystemExit as leaving:
        run.finished = True
        if isinstance(leaving.code, str):
            print(leaving.code)
    except Stop as stop:
        if stop.problem["kind"] != "time" or alarm.seconds_left() <= 0:
            raise
    finally:
        run.output = console.text()
        sys.stdin, sys.stdout, sys.stderr = streams
    # As at the end of a real run, files that were never closed are flushed.
    vars(module).clear()
    gc.collect()
    run.files = _written(run.inputs)


def answering(run_with: Callable[[str], Run], names: list[str]) -> Run:
    """Runs with nothing typed. A program that asks gets Enter, or else its files' `names`."""
    with suppress(EOFError):
        return run_with("")
    with suppress(EOFError, OSError):
        if (run := run_with(ENTERS)).opened:
            return run
    in_order = "\n".join(names) + ENTERS
    if len(names) > 1:
        for typed in in_order, "\n".join(reversed(names)) + ENTERS:
            with suppress(Exception):
                return run_with(typed)
    # Of several crashes, the one to show is that with the names in their order.
    return run_with(in_order)
