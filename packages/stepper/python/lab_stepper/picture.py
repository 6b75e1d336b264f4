"""The variables, objects and classes of one moment, as boxes of rows."""

from collections import deque
from collections.abc import Iterable
from itertools import islice
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from runtime.problems import is_own

from . import peek
from .identities import Identities
from .labels import base_label_of, label_of, library_label_of, shorten

MAX_OBJECTS = 120
MAX_ROWS = 30

# What `abc`, `enum` and `typing` keep in a class for themselves.
_MACHINERY = ("_abc_impl", "_is_protocol", "_is_runtime_protocol")

# Its kind, its name, its text, and the box that it points to.
type Row = tuple[str, str, str, str | None]
type Box = dict[str, Any]


class Scope(NamedTuple):
    """A module's variables, or a call's."""

    id: str
    title: str
    variables: list[tuple[str, Any]]
    result: tuple[Any, ...] = ()


class Camera:
    """Takes the pictures of one run, in which a class or an object always has the same id."""

    def __init__(self) -> None:
        self.modules: dict[str, dict[str, Any]] = {}
        self.classes: dict[int, tuple[type, str]] = {}
        self.identities = Identities()
        self.has_destructor = False

    def is_own_class(self, kind: type) -> bool:
        return peek.module_of(kind) in self.modules

    def class_id(self, kind: type) -> str:
        if id(kind) not in self.classes:
            self.classes[id(kind)] = kind, f"class {len(self.classes) + 1}"
            self.has_destructor |= "__del__" in peek.members_of(kind)
        return self.classes[id(kind)][1]


class Picture:
    """What is nearest to the first of `scopes` is drawn first, in case there is too much."""

    def __init__(self, camera: Camera, scopes: Iterable[Scope]) -> None:
        self.boxes: dict[str, Box] = {}
        self._camera = camera
        self._ids: dict[int, str] = {}
        self._left_out: set[int] = set()
        self._objects = 0
        self._waiting: deque[tuple[str, Any]] = deque()
        camera.identities.begin()
        for scope in scopes:
            self.boxes[scope.id] = self._scope(scope)
        self._draw_waiting()
        # Such as the first item of a list that is still being built.
        for instance in camera.identities.survivors():
            if self._objects < MAX_OBJECTS:
                self._row("name", "", instance)
        self._draw_waiting()
        self.left_out = len(self._left_out)

    def id_of(self, value: object) -> str | None:
        return self._ids.get(id(value))

    def _draw_waiting(self) -> None:
        while self._waiting:
            box_id, value = self._waiting.popleft()
            self.boxes[box_id] = (
                self._class(value) if peek.is_a(value, type) else self._object(value)
            )

    def _class_id(self, kind: type) -> str | None:
        if id(kind) not in self._ids and self._camera.is_own_class(kind):
            self._ids[id(kind)] = self._camera.class_id(kind)
            self._waiting.append((self._ids[id(kind)], kind))
        return self._ids.get(id(kind))

    def _row(self, kind: str, name: str, value: Any) -> Row:
        if (label := label_of(value)) is not None:
            if label.startswith("<class "):
                self._class_id(value)
            return kind, name, label, None
        title = peek.name_of(type(value))
        if id(value) not in self._ids:
            is_instance = self._class_id(type(value)) is not None
            if not (is_instance or peek.collection_of(value) or self._public(value)):
                return kind, name, library_label_of(value), None
            if self._objects == MAX_OBJECTS:
                self._left_out.add(id(value))
                return kind, name, f"{title} …", None
            self._objects += 1
            identities = self._camera.identities
            # To hold a list is to hold what is in it, which would make a `__del__` late.
            self._ids[id(value)] = (is_instance and identities.watch(value)) or identities.name(
                value, hold=not self._camera.has_destructor
            )
            self._waiting.append((self._ids[id(value)], value))
        return kind, name, title, self._ids[id(value)]

    def _public(self, value: object) -> list[tuple[str, Any]]:
        """Of a library's object. Files and loggers are machinery, and have none worth a box."""
        if peek.module_of(type(value)) in ("", "_io", "logging", "typing", "functools", "random"):
            return []
        return [each for each in peek.attributes_of(value) if not each[0].startswith("_")]

    def _defaults(self, functions: list[FunctionType]) -> list[Row]:
        """Those that are objects, since one such object serves every call."""
        pairs = [pair for function in functions for pair in peek.defaults_of(function)]
        rows = [self._row("default", key, value) for key, value in pairs]
        return [row for row in rows if row[3]]

    def _scope(self, scope: Scope) -> Box:
        rows: list[Row] = []
        more = 0
        is_module = scope.id.startswith("module")
        for name, value in scope.variables:
            if is_module and self._is_definition(name, value):
                defaults = self._defaults(self._own_functions(value))
                rows += [("method", name, "", None), *defaults] if defaults else []
            elif len(rows) < 2 * MAX_ROWS:
                rows.append(self._row("name", name, value))
            else:
                more += 1
        rows += [self._row("result", "return", value) for value in scope.result]
        return {"kind": "frame", "title": scope.title, "rows": rows, "more": more}

    def _is_definition(self, name: str, value: Any) -> bool:
        """What `import`, `def` or `class` left behind would only repeat the source."""
        if peek.is_a(value, type):
            self._class_id(value)
            return peek.name_of(value) == name
        if type(value) is ModuleType or peek.module_of(type(value)) in ("typing", "__future__"):
            return True
        is_builtin = type(value) is type(len) and value.__name__ == name
        return is_builtin or any(each.__name__ == name for each in peek.functions_in(value))

    def _own_functions(self, member: Any) -> list[FunctionType]:
        return [each for each in peek.functions_in(member) if is_own(each.__code__)]

    def _class(self, kind: type) -> Box:
        rows: list[Row] = []
        members = peek.members_of(kind)
        data = dict(peek.named(members.items()))
        for name, member in members.items():
            if functions := self._own_functions(member):
                if not name.startswith("__annotate"):
                    rows.append(
                        ("property" if type(member) is property else "method", name, "", None)
                    )
                    rows += self._defaults(functions)
            elif name in data and not self._is_machinery(kind, name, member):
                rows.append(self._row("name", name, member))
        bases = [base for base in peek.bases_of(kind) if base is not object]
        return {
            "kind": "class",
            "title": peek.name_of(kind),
            "rows": rows[: 2 * MAX_ROWS],
            "more": max(0, len(rows) - 2 * MAX_ROWS),
            "bases": [peek.name_of(base) for base in bases],
            "parents": [parent for base in bases if (parent := self._class_id(base))],
            "lineage": [each for base in peek.lineage_of(kind) if (each := self._class_id(base))],
        }

    def _is_machinery(self, kind: type, name: str, member: Any) -> bool:
        is_descriptor = "__get__" in peek.members_of(type(member))
        return (
            name in _MACHINERY
            or name[:1] == name[-1:] == "_"
            or (name.startswith("_field") and issubclass(kind, tuple))
            or (is_descriptor and not self._camera.is_own_class(type(member)))
        )

    def _object(self, value: Any) -> Box:
        kind = type(value)
        class_id = self._class_id(kind)
        attributes = peek.attributes_of(value) if class_id else self._public(value)
        rows = [self._row("name", name, each) for name, each in attributes[:MAX_ROWS]]
        size = len(attributes)
        if collection := peek.collection_of(value):
            size += collection.__len__(value)
            rows += self._items(collection, value)
        elif label := base_label_of(value):
            rows.insert(0, ("member", "", shorten(label), None))
        box = {"title": peek.name_of(kind), "rows": rows, "more": max(0, size - len(rows))}
        return {"kind": "object", **box, "class": class_id}

    def _items(self, collection: Any, value: Any) -> list[Row]:
        if collection is dict:
            pairs = list(islice(dict.items(value), MAX_ROWS))
            return [self._row("item", self._key(key), each) for key, each in pairs]
        items = list(islice(collection.__iter__(value), MAX_ROWS))
        if collection in (set, frozenset):
            return [self._row("member", "", each) for each in items]
        for kind in peek.lineage_of(type(value)) if collection is tuple else ():
            fields = peek.members_of(kind).get("_fields")
            if type(fields) is tuple and all(type(field) is str for field in fields):
                return [self._row("name", *pair) for pair in zip(fields, items, strict=False)]
        return [self._row("item", str(index), each) for index, each in enumerate(items)]

    def _key(self, key: Any) -> str:
        _, _, text, target = self._row("item", "", key)
        return f"{text} {target}" if target else text
