"""The audience of a game under test: it films the window, and lets a pilot work the controls."""

from collections.abc import Callable, Iterator

from pygame import _host
from pygame._host import Audience, Input, Op
from runtime import clock

from .film import Film
from .reel import Reel
from .things import Canvas

type Script = Iterator[None]
"""A pilot's part of a play. Where it yields, the game goes on to the next scene."""

SCENE_MS = 45
SCENE_FRAMES = 3

PATIENCE_MS = 200
"""A game that draws only when something happens gets its next input after this long."""

_TEXTS = {"return": "\r", "space": " "}


class Take(Audience):
    """The game ends with the script, or after so many of its own seconds, or seconds of work."""

    def __init__(self, script: Callable[["Take"], Script], seconds: float, work: float) -> None:
        super().__init__()
        self.film = Film()
        self.frames = 0
        self.seconds = 0.0
        self.is_mute = False
        """Whether `hold` does nothing."""
        self.reel = Reel()
        self._script = script(self)
        self._canvas = Canvas()
        self._limits = seconds, clock.work() + work
        self._inputs: list[Input] = []
        self._remarks: list[Op] = []
        self._held: str | None = None
        self._frames_at_scene = self._frames_at_poll = 0
        self._polled_at = 0.0

    def see(self, time: float, ops: list[Op], shown: bool) -> None:
        self.frames += shown
        self._canvas.apply(ops)
        self.reel.add(time, self._remarks + ops, self._canvas.window, self._canvas.is_repainted)
        self._remarks = []

    def act(self, time: float) -> list[Input]:
        self.reel.show(time)
        if time > self._limits[0] * 1000 or clock.work() > self._limits[1]:
            _host.leave()
        # A game that reads no events is filmed all the same.
        return self._turn(time) if time - self._polled_at > PATIENCE_MS else []

    def poll(self, time: float) -> list[Input]:
        self._polled_at = time
        return self._turn(time)

    def hold(self, key: str | None) -> None:
        """Lets go of the last key that was held, even if it is this one, and presses this one."""
        if self.is_mute:
            return
        if self._held:
            self._key(self._held, False)
        if key:
            self._key(key, True)
        if key != self._held:
            self._remarks.append(("keys", key or ""))
        self._held = key

    def tap(self, key: str) -> Script:
        self.hold(None)
        self._key(key, True)
        yield
        self._key(key, False)

    def click(self, x: float, y: float) -> Script:
        self._inputs.append({"kind": "pointer", "x": int(x), "y": int(y)})
        for down in True, False:
            yield
            self._inputs.append({"kind": "button", "button": 1, "down": down})

    def wait(self, seconds: float) -> Script:
        """For two scenes at least."""
        end = self.seconds + seconds
        yield
        yield
        while self.seconds < end:
            yield

    def _key(self, name: str, down: bool) -> None:
        text = _TEXTS.get(name, name if len(name) == 1 else "")
        self._inputs.append({"kind": "key", "name": name, "down": down, "text": text})

    def _turn(self, time: float) -> list[Input]:
        if self.frames > self._frames_at_poll:
            self._frames_at_poll = self.frames
            self._canvas.begin_turn()
        frames, passed = self.frames - self._frames_at_scene, time - self.seconds * 1000
        is_due = frames >= SCENE_FRAMES or passed >= (SCENE_MS if frames else PATIENCE_MS)
        if not is_due or not self.frames:
            return []
        self._frames_at_scene, self.seconds = self.frames, time / 1000
        self.film.width, self.film.height = self._canvas.size
        self.film.add(self._canvas.things())
        if next(self._script, "ended") == "ended":
            _host.leave()
        inputs, self._inputs = self._inputs, []
        return inputs
