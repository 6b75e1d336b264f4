"""Stand-ins for modules that are not here, so that an import matters only once it is used."""

import dis
from types import FrameType
from typing import Any, NoReturn

from .problems import Problem, Stop, describe, is_own

is_allowed = False
"""Set by a driver. Otherwise an import fails as it does in Python."""

starred: Problem | None = None
"""After `from absent import *`, any undefined name may have been meant to come from there."""

USES = """call getitem setitem iter len bool int float index str format enter exit contains neg
    abs eq ne lt le gt ge add sub mul truediv floordiv mod pow and or radd rsub rmul rtruediv
    rfloordiv rmod rpow rand ror mro_entries instancecheck subclasscheck"""


class Missing:
    """A module that is not here, or anything in it. It may be named, but not used."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            global starred
            starred = describe(Stop("module", name=self._module))
            return ()
        if name.startswith("_"):
            raise AttributeError(name)
        return Missing(self._module)

    def _use(self, *_args: object, **_options: object) -> NoReturn:
        raise Stop("module", name=self._module)


for _use in USES.split():
    setattr(Missing, f"__{_use}__", Missing._use)


def _is_tried(frame: FrameType) -> bool:
    handlers = dis.Bytecode(frame.f_code).exception_entries  # pyright: ignore[reportAttributeAccessIssue]
    return any(each.start <= frame.f_lasti < each.end for each in handlers)


def stand_in(error: ModuleNotFoundError, importer: FrameType) -> Missing:
    """A program that has its own way around the error, in a `try`, gets the error."""
    if not is_allowed or not is_own(importer.f_code) or _is_tried(importer):
        raise error
    return Missing((error.name or "").partition(".")[0])
