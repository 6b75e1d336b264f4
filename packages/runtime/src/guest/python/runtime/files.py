"""The files in the program's folder."""

import gc
import os
import sys
from types import ModuleType

from .problems import ROOT

# Taken now, since a driver or the program may replace it.
_open = open


def read_all() -> dict[str, bytes]:
    """Every file's content, by its whole path."""
    found = {}
    for folder, _, names in os.walk(ROOT[:-1]):
        for name in sorted(names):
            with _open(f"{folder}/{name}", "rb") as file:
                found[f"{folder}/{name}"] = file.read()
    return found


def close_all(main: ModuleType) -> None:
    """As at the end of a real run, flushes the files that were never closed."""
    others = [each for each in sys.modules.values() if _is_own(each)]
    for module in main, *others:
        vars(module).clear()
    gc.collect()


def _is_own(module: object) -> bool:
    return isinstance(module, ModuleType) and str(vars(module).get("__file__")).startswith(ROOT)
