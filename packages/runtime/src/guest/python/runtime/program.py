"""A learner's program: what it declares, and running it afresh."""

import ast
import builtins
import linecache
import sys
from collections.abc import Iterator
from functools import lru_cache
from types import ModuleType
from typing import Any

from .problems import PROGRAM, Failure

type Definition = ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (ast.ClassDef, *FUNCTIONS)


def _statements(node: ast.AST, top: bool = True) -> Iterator[tuple[ast.AST, bool]]:
    """Each statement, and whether it is in the scope of `node` itself. Expressions are skipped."""
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        for child in getattr(node, field, ()):
            yield child, top
            yield from _statements(child, top and not isinstance(child, DEFINITIONS))


def _methods(node: Definition) -> dict[str, int]:
    """The names that a class's body leaves bound to a `def`, with their lines."""
    methods: dict[str, int] = {}
    for child in node.body if isinstance(node, ast.ClassDef) else ():
        if isinstance(child, FUNCTIONS):
            methods[child.name] = child.lineno
        elif isinstance(child, ast.Assign):
            for target in child.targets:
                methods.pop(getattr(target, "id", ""), None)
    return methods


def _declaration(node: Definition) -> dict[str, Any]:
    bases = node.bases if isinstance(node, ast.ClassDef) else []
    return {
        "kind": "class" if isinstance(node, ast.ClassDef) else "function",
        "name": node.name,
        "line": node.lineno,
        "bases": [base.id if isinstance(base, ast.Name) else ast.unparse(base) for base in bases],
        "methods": [{"name": name, "line": line} for name, line in _methods(node).items()],
    }


class Program:
    def __init__(self, source: str) -> None:
        tree = ast.parse(source, PROGRAM)
        self.source = source
        self.is_empty = not tree.body
        self.has_imports = False
        self.declarations: list[dict[str, Any]] = []
        self._globals: list[Definition] = []
        self._made: list[tuple[Definition, Any, dict[str, Any]]] = []
        for node, top in _statements(tree):
            self.has_imports |= isinstance(node, ast.Import | ast.ImportFrom)
            if isinstance(node, ast.ClassDef) or (top and isinstance(node, FUNCTIONS)):
                self.declarations.append(_declaration(node))
                if top:
                    self._watch(node)
        self._code = compile(tree, PROGRAM, "exec", dont_inherit=True)
        # For checks that use `inspect.getsource`.
        linecache.cache[PROGRAM] = (len(source), None, source.splitlines(True), PROGRAM)

    def _watch(self, node: Definition) -> None:
        """Adds an outermost decorator that records what the statement really made."""
        at: Any = {"lineno": node.lineno, "end_lineno": node.lineno, "col_offset": 0}
        index = ast.Constant(len(self._globals), **at)
        hook = ast.Name("__declared__", ast.Load(), **at)
        node.decorator_list.insert(0, ast.Call(hook, [index], [], **at))
        self._globals.append(node)

    def _recorder(self, index: int) -> Any:
        def record(made: Any) -> Any:
            self._made.append((self._globals[index], made, dict(getattr(made, "__dict__", {}))))
            return made

        return record

    def new_module(self, name: str) -> ModuleType:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = PROGRAM
        return module

    def run(self, module: ModuleType) -> None:
        self._made.clear()
        builtins.__dict__["__declared__"] = self._recorder
        exec(self._code, vars(module))

    def require(self, module: ModuleType, name: str, methods: list[str]) -> None:
        """Holds if `name` and its methods are written out in the source, and still are those."""
        current = vars(module).get(name)
        for node, made, members in reversed(self._made):
            if node.name == name and made is current and getattr(made, "__name__", name) == name:
                written = _methods(node) if methods else {}
                for method in methods:
                    if method not in written:
                        raise Failure("undeclared", name=f"{name}.{method}", line=node.lineno)
                    key = f"_{name.lstrip('_')}{method}" if _is_private(method) else method
                    if vars(made).get(key) is not members.get(key):
                        raise Failure("replaced", name=f"{name}.{method}", line=written[method])
                return
        lines = [node.lineno for node in self._globals if node.name == name]
        if not lines:
            raise Failure("undeclared", name=name)
        raise Failure(
            "replaced" if name in vars(module) else "unreached", name=name, line=lines[-1]
        )


def _is_private(name: str) -> bool:
    return name.startswith("__") and not name.endswith("__")


@lru_cache(maxsize=1)
def read_program(source: str) -> Program:
    return Program(source)
