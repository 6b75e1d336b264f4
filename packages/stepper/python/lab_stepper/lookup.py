"""The way that Python took through the classes to find the method that has just been called."""

import re
from types import CodeType, FrameType
from typing import Any

from . import peek
from .picture import Camera, Picture


def _member_running(kind: type, code: CodeType) -> str | None:
    """Its name in the class, which for `__secret` is `_Class__secret`."""
    for name, member in peek.members_of(kind).items():
        if name.endswith(code.co_name) and any(
            function.__code__ is code for function in peek.functions_in(member)
        ):
            return name
    return None


def lookup_of(
    frame: FrameType, expression: str, camera: Camera, picture: Picture
) -> dict[str, Any] | None:
    """`expression` is the text that made the call. None if it was a plain function's."""
    code = frame.f_code
    first = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
    lineages = [peek.lineage_of(type(first))]
    if peek.is_a(first, type):
        lineages.append(peek.lineage_of(first))  # pyright: ignore[reportArgumentType]
    is_bound = len(lineages)
    # A static method has no object to start from.
    lineages += [(kind,) for kind, _ in camera.classes.values()]
    for number, lineage in enumerate(lineages):
        own = [kind for kind in lineage if camera.is_own_class(kind)]
        for at, kind in enumerate(own):
            if name := _member_running(kind, code):
                way, start = _start(own[: at + 1], name, frame, expression)
                return {
                    "method": name,
                    "way": way,
                    "path": [camera.class_id(each) for each in own[start : at + 1]],
                    "receiver": picture.id_of(first) if number < is_bound else None,
                }
    return None


def _start(searched: list[type], name: str, frame: FrameType, expression: str) -> tuple[str, int]:
    """`super()` starts after the caller's own class, and `Mob.attack(self)` at the one it names."""
    caller = frame.f_back
    if caller and re.match(rf"super\([^()]*\)\s*\.\s*{name}\b", expression):
        after = caller.f_locals.get("__class__")
        for at, kind in enumerate(searched[:-1]):
            if kind is after:
                return "super", at + 1
    for at, kind in enumerate(searched):
        if at > 0 and expression.startswith(f"{peek.name_of(kind)}.{name}("):
            return "named", at
    # Had the search begun at the object's class, it would have stopped at one of these.
    overriding = [at for at, kind in enumerate(searched[:-1]) if name in peek.members_of(kind)]
    return ("named", overriding[-1] + 1) if overriding else ("object", 0)
