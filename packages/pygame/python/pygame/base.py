"""Starting and stopping pygame's parts, each of which refuses to work until it is started."""

from collections.abc import Callable

from .version import SDL


class error(RuntimeError):
    __module__ = "pygame"


class Part:
    def __init__(self, refusal: str) -> None:
        self._refusal = refusal
        self._is_started = False
        self.on_quit: list[Callable[[], object]] = []

    def init(self, *_settings: object, **_named: object) -> None:
        self._is_started = True

    def quit(self) -> None:
        while self.on_quit:
            self.on_quit.pop()()
        self._is_started = False

    def get_init(self) -> bool:
        return self._is_started

    def require(self) -> None:
        if not self._is_started:
            raise error(self._refusal)


core = Part("pygame is not initialized")
video = Part("video system not initialized")
fonts = Part("font not initialized")
audio = Part("mixer not initialized")
joysticks = Part("joystick system not initialized")
_PARTS = (core, video, fonts, audio, joysticks)

get_init = core.get_init
register_quit = core.on_quit.append


def init() -> tuple[int, int]:
    for part in _PARTS:
        part.init()
    return len(_PARTS), 0


def quit() -> None:
    for part in _PARTS:
        part.quit()


def get_error() -> str:
    return ""


def get_sdl_version(linked: bool = True) -> tuple[int, int, int]:
    return SDL
