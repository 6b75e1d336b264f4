"""The one function that the host calls, and the state that every run starts from."""

import gc
import json
import marshal
import sys
import warnings
from importlib import import_module
from typing import Any

from . import alarm
from .asserts import compile_check
from .problems import Stop, syntax_problem
from .program import read_program
from .step import Step

# Compiling a module takes up to a second here, so the usual ones are loaded before the snapshot.
USUAL_MODULES = (
    "__future__ abc bisect cmath collections copy csv dataclasses datetime decimal enum fractions "
    "functools heapq itertools math numbers operator pathlib pprint random re string typing "
    "encodings.cp1251 encodings.utf_8_sig encodings.utf_16"
)
WARM_UP_RUNS = 30
BRIDGES_TO_HOST = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "_ctypes")


class _NoBridges:
    """Only for a plain message: the host refuses the calls that these modules would make."""

    @staticmethod
    def find_spec(name: str, _path: object = None, _target: object = None) -> None:
        if name in BRIDGES_TO_HOST:
            raise Stop("forbidden", name=name)


def _warm_up() -> None:
    """Python speeds code up as it runs, and restoring the heap would undo that every time."""
    streams, main = (sys.stdin, sys.stdout, sys.stderr), sys.modules["__main__"]
    source = "assert A().f() == 1"
    compiled = marshal.dumps(compile_check(source)).hex()
    requires = [{"name": "A", "methods": ["f"]}]
    block = {"source": source, "compiled": compiled, "requires": requires, "traces": False}
    request = {"kind": "run", "strict": True, "loads": True, "language": "en", "block": block}
    limits = {"seconds": 60, "outputBytes": 0, "recursionLimit": sys.getrecursionlimit()}
    for run in range(WARM_UP_RUNS):
        program = f"class A:\n    def f(self):\n        return 1  # {run}"
        serve(json.dumps({**request, **limits, "source": program}))
    (sys.stdin, sys.stdout, sys.stderr), sys.modules["__main__"] = streams, main


def prepare() -> None:
    for name in USUAL_MODULES.split():
        import_module(name)
    warnings.simplefilter("ignore")
    alarm.install()
    _warm_up()
    gc.collect()
    gc.freeze()


def seal() -> None:
    for name in [name for name in sys.modules if name.partition(".")[0] in BRIDGES_TO_HOST]:
        del sys.modules[name]
    ours = [each for each in sys.meta_path if "pyodide" not in str(each.__module__)]
    sys.meta_path[:] = [_NoBridges, *ours]
    sys.argv[:] = ["solution.py"]


def _answer(request: dict[str, Any]) -> dict[str, Any]:
    try:
        if request["kind"] == "compile":
            return {"compiled": marshal.dumps(compile_check(request["source"])).hex()}
        program = read_program(request["source"])
    except SyntaxError as error:
        return {"problem": syntax_problem(error)}
    except (RecursionError, MemoryError):
        return {"problem": {"kind": "nesting"}}
    if program.is_empty:
        return {"problem": {"kind": "empty"}}
    outcome = Step(program, request).perform()
    return outcome if "block" in request else {**outcome, "declarations": program.declarations}


# Made now, so that a program which patches `json` does not spoil its own report.
_decode, _encode = json.JSONDecoder().decode, json.JSONEncoder().encode


def serve(request: str) -> str:
    return _encode(_answer(_decode(request)))
