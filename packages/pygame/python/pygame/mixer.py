"""Sound is accepted and never played. No file is opened, and everything ends as it begins."""

import sys
from typing import Any

from .base import audio
from .constants import NOEVENT

init, quit = audio.init, audio.quit

_channel_count = 8


def _silence(*_arguments: object, **_named: object) -> None:
    pass


pre_init = stop = pause = unpause = fadeout = set_reserved = _silence


class _Source:
    _volume = 1.0
    _end_event = NOEVENT

    stop = pause = unpause = fadeout = queue = _silence

    def set_volume(self, value: float, right: float | None = None) -> None:
        if value >= 0:
            self._volume = min(int(value * 128), 128) / 128

    def get_volume(self) -> float:
        return self._volume

    def get_busy(self) -> bool:
        return False

    def set_endevent(self, type: int = NOEVENT) -> None:
        self._end_event = type

    def get_endevent(self) -> int:
        return self._end_event


class Channel(_Source):
    play = get_sound = get_queue = _silence

    def __init__(self, id: int) -> None:
        audio.require()


class Sound(_Source):
    def __init__(self, file: Any = None, **source: Any) -> None:
        audio.require()

    def play(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> Channel:
        return Channel(0)

    def get_length(self) -> float:
        return 0.0

    def get_num_channels(self) -> int:
        return 0


class _Music(_Source):
    unload = play = rewind = set_pos = _silence

    def load(self, filename: Any, namehint: str = "") -> None:
        audio.require()

    def get_pos(self) -> int:
        return -1


music: Any = _Music()
sys.modules["pygame.mixer.music"] = sys.modules["pygame.mixer_music"] = music
vars(sys.modules["pygame"])["mixer_music"] = music
SoundType, ChannelType = Sound, Channel


def get_init() -> tuple[int, int, int] | None:
    return (44100, -16, 2) if audio.get_init() else None


def get_busy() -> bool:
    return False


def find_channel(force: bool = False) -> Channel:
    return Channel(0)


def set_num_channels(count: int) -> None:
    global _channel_count
    _channel_count = count


def get_num_channels() -> int:
    return _channel_count


def get_sdl_mixer_version(linked: bool = True) -> tuple[int, int, int]:
    return 2, 8, 0
