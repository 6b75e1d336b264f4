"""The keyboard, as it was when events were last read."""

from collections.abc import Iterator

from ._devices import keyboard
from ._keyboard import BY_NAME, NAMES, scancode
from .base import video


class ScancodeWrapper:
    """Indexed by a key's code, and iterated by scancode."""

    def __init__(self, held: frozenset[int]) -> None:
        self._held = held

    def __getitem__(self, code: int) -> bool:
        return code in self._held

    def __len__(self) -> int:
        return 512

    def __iter__(self) -> Iterator[bool]:
        held = set(map(scancode, self._held))
        return (each in held for each in range(len(self)))


def get_pressed() -> ScancodeWrapper:
    video.require()
    return ScancodeWrapper(keyboard.held)


def get_focused() -> bool:
    return True


def get_mods() -> int:
    return keyboard.mods


def set_mods(mods: int) -> None:
    keyboard.mods = mods


def set_repeat(delay: int = 0, interval: int = 0) -> None:
    if delay < 0 or interval < 0:
        raise ValueError("delay and interval parameters must be positive")
    keyboard.repeat = delay, interval or delay


def get_repeat() -> tuple[int, int]:
    return keyboard.repeat


def name(key: int, use_compat: bool = True) -> str:
    return NAMES.get(key, "")


def key_code(name: str) -> int:
    if name.lower() not in BY_NAME:
        raise ValueError("unknown key name")
    return BY_NAME[name.lower()]


def start_text_input() -> None:
    keyboard.types_text = True


def stop_text_input() -> None:
    keyboard.types_text = False


def set_text_input_rect(rect: object) -> None:
    """There is no input method's window to place."""
