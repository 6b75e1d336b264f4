"""The one function that the host calls."""

import random
import sys
from importlib import import_module
from math import inf
from typing import Any

from . import alarm, channel, imports, missing, problems
from .program import Program

# Calls of ours under the program's first, which should not count against its recursion.
OUR_OWN_DEPTH = 20

_drivers: dict[str, Any] = {}


def add_driver(name: str, driver: object) -> None:
    _drivers[name] = driver


def _program(described: dict[str, Any]) -> Program:
    """The last task's if it is the same, since that one is compiled."""
    program = imports.program
    if not program or not program.is_same(described):
        program = imports.program = Program(**described)
        sys.path[:0] = dict.fromkeys([program.folder, problems.ROOT[:-1]])
        sys.argv[:] = [program.entry.rpartition("/")[2]]
    return program


def serve(text: str) -> str:
    request = channel.decode(text)
    # JSON has no infinity.
    alarm.allowed = inf if request["seconds"] is None else request["seconds"]
    channel.settings, channel.can_wait = request["settings"], request["canWait"]
    imports.libraries, imports.has_imported = request["libraries"], False
    missing.is_allowed, missing.starred = False, None
    problems.is_shallow = request["recursionLimit"] < problems.USUAL_RECURSION_LIMIT
    sys.setrecursionlimit(request["recursionLimit"] + OUR_OWN_DEPTH)
    if request["live"]:
        random.seed()
    program = _program(request["program"])
    driver = _drivers.get(request["driver"]) or import_module(request["driver"])
    value = driver.perform(program, request["task"])
    problems.resume()
    return channel.encode({"value": value, "hasImported": imports.has_imported})
