"""The mouse, as it was when events were last read. A finger counts as its left button."""

from typing import Any

from . import _window
from ._arguments import pair
from ._devices import mouse
from .base import video

_last_asked = (0, 0)
_is_visible = True
_cursor: tuple[Any, ...] = (0,)


def get_pos() -> tuple[int, int]:
    video.require()
    return mouse.position


def set_pos(*position: Any) -> None:
    x, y = pair(position)
    _window.inputs.append({"kind": "pointer", "x": x, "y": y})


def get_rel() -> tuple[int, int]:
    global _last_asked
    (old_x, old_y), (x, y) = _last_asked, get_pos()
    _last_asked = x, y
    return x - old_x, y - old_y


def get_pressed(num_buttons: int = 3) -> tuple[bool, ...]:
    video.require()
    return mouse.buttons(num_buttons)


def set_visible(visible: bool) -> bool:
    global _is_visible
    was_visible, _is_visible = _is_visible, bool(visible)
    _window.ops.append(("cursor", int(_is_visible)))
    return was_visible


def get_visible() -> bool:
    return _is_visible


def get_focused() -> bool:
    return True


def set_cursor(*cursor: Any) -> None:
    """Kept, but not shown: the pointer stays an arrow."""
    global _cursor
    _cursor = cursor


set_system_cursor = set_cursor


def get_cursor() -> tuple[Any, ...]:
    return _cursor
