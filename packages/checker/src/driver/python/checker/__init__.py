"""The checker's driver: it loads a learner's program, and tries one check on it."""

import marshal
import sys
from typing import Any

from runtime import channel, serve
from runtime.problems import syntax_problem
from runtime.program import Program

from .asserts import compile_check
from .step import Step

WARM_UP_RUNS = 30


def perform(program: Program, task: dict[str, Any]) -> dict[str, Any]:
    if task["kind"] == "step":
        return Step(program, task).perform()
    try:
        return {"compiled": marshal.dumps(compile_check(task["source"])).hex()}
    except SyntaxError as error:
        return {"problem": syntax_problem(error)}


def prepare() -> None:
    """Python speeds code up as it runs, and restoring the heap would undo that every time."""
    streams, main, path = (sys.stdin, sys.stdout, sys.stderr), sys.modules["__main__"], sys.path[:]
    source = "a = A()\nassert a.f() > 0"
    requires = [{"name": "A", "methods": ["f"]}]
    compiled = marshal.dumps(compile_check(source)).hex()
    block = {
        "source": source,
        "line": 1,
        "compiled": compiled,
        "requires": requires,
        "traces": False,
    }
    task = {"kind": "step", "strict": True, "loads": True, "language": "en", "outputBytes": 0}
    for run in range(WARM_UP_RUNS):
        text = f"class A:\n    def f(self):\n        return {run % 3}"
        program = {"entry": "solution.py", "source": text, "modules": []}
        serve.serve(channel.encode({"program": program, "driver": __name__, "task": task}))
        answer = serve.serve(channel.encode({"driver": __name__, "task": {**task, "block": block}}))
        # A diagnosis that breaks is silently left out, and would then stay cold.
        assert ('"example"' in answer) == (run % 3 == 0), answer
    (sys.stdin, sys.stdout, sys.stderr), sys.modules["__main__"], sys.path[:] = streams, main, path
