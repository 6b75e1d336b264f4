"""No joystick is ever plugged in."""

from .base import error, joysticks

init, quit, get_init = joysticks.init, joysticks.quit, joysticks.get_init


def get_count() -> int:
    return 0


class Joystick:
    def __init__(self, id: int) -> None:
        raise error("Invalid joystick device number")
