"""The scripts of a play: finding the hero, trying each key, and leading the hero to a target."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from random import Random

from .film import Film, Track
from .menus import Opener
from .steering import WAYS, Steering, verdict, way_between
from .take import Script, Take

type Aim = Callable[[Film], list[Track]]
"""What the hero should go for. It takes the nearest of the look that has let it down least."""

KEYS = {
    "arrows": {way: way for way in WAYS},
    "wasd": dict(zip(WAYS, "dsaw", strict=True)),
}

HOLD_SECONDS = 0.25
LONG_HOLD_SECONDS = 0.7
CHASE_SECONDS = 5
"""A target that is not reached in so long is given up."""

_ON_TARGET_SCENES = 6
_STUCK_SECONDS = 0.4


@dataclass
class Pilot:
    take: Take
    keys: str
    chance: Random
    leads: dict[str, str | None] = field(default_factory=dict)
    """Where each key is known to lead."""

    def __post_init__(self) -> None:
        self.steering = Steering(self.take.film)

    def find_hero(self, opener: Opener | None, seconds: float) -> Script:
        """Leads round in circles, which no game forbids, of uneven sides, which nothing mimics."""
        take, end = self.take, self.take.seconds + seconds
        yield
        for tries in count():
            if opener and self.steering.best_score < 2:
                yield from opener(take, tries)
            for way in WAYS:
                yield from self._try(way, HOLD_SECONDS * self.chance.uniform(1, 1.5 + tries % 2))
                if take.film.hero or take.seconds > end:
                    return

    def try_keys(self, seconds: float) -> Script:
        """Goes on until each key is known to lead its own way, from many places if need be."""
        end = self.take.seconds + seconds
        while True:
            for way in WAYS:
                if self.leads.get(way) != way:
                    self.leads[way] = verdict(way, self.steering.answers) or self.leads.get(way)
            doubtful = [way for way in WAYS if self.leads[way] != way]
            if not doubtful or self.take.seconds > end:
                return
            seconds = self.chance.uniform(HOLD_SECONDS, LONG_HOLD_SECONDS)
            yield from self._try(self.chance.choice(list(WAYS)), seconds)
            yield from self._try(self.chance.choice(doubtful), HOLD_SECONDS)

    def chase(self, aim: Aim) -> Script:
        """Never ends."""
        film, letdowns, given_up = self.take.film, Counter(), set()
        while True:
            if not film.hero:
                self.steering = Steering(film)
                yield from self.find_hero(None, CHASE_SECONDS)
                continue
            hero = film.hero.thing
            targets = [each for each in aim(film) if each not in given_up]
            if not targets:
                given_up.clear()
                yield from self._wander()
                continue
            target = min(targets, key=lambda at: (letdowns[at.thing.look], at.thing.distance(hero)))
            yield from self._go_to(target)
            if target.end is None:
                letdowns[target.thing.look] += 1
                given_up.add(target)

    def _try(self, way: str, seconds: float) -> Script:
        start = self.take.film.scene
        self.take.hold(KEYS[self.keys][way])
        yield from self.take.wait(seconds)
        self.steering.note(way, start)

    def _lead(self, way: str | None) -> None:
        key = next((key for key, leads in self.leads.items() if leads == way), way)
        self.take.hold(KEYS[self.keys][key] if way and key else None)

    def _wander(self, ways: tuple[str, ...] = tuple(WAYS)) -> Script:
        self._lead(self.chance.choice(ways))
        yield from self.take.wait(self.chance.uniform(HOLD_SECONDS, LONG_HOLD_SECONDS))

    def _go_to(self, target: Track) -> Script:
        take, film = self.take, self.take.film
        end, gained_at, scenes_on_target = take.seconds + CHASE_SECONDS, take.seconds, 0
        way = None
        while film.hero and target.end is None and take.seconds < end:
            hero, goal = film.hero.thing, target.thing
            left = {
                each: (goal.x - hero.x) * x + (goal.y - hero.y) * y for each, (x, y) in WAYS.items()
            }
            # It keeps to its way for as long as that leads nearer, as a hero in a maze must.
            if way is None or left[way] <= hero.size / 4:
                way = way_between(hero, goal) if max(left.values()) > hero.size / 4 else None
                self._lead(way)
            yield
            scenes_on_target += way is None
            if scenes_on_target > _ON_TARGET_SCENES:
                return
            if not film.hero or way is None or way_between(hero, film.hero.thing) == way:
                gained_at = take.seconds
            elif take.seconds - gained_at < _STUCK_SECONDS:
                # Some games take one step for each press.
                self._lead(way)
            else:
                yield from self._wander(("left", "right") if WAYS[way][1] else ("up", "down"))
                way, gained_at = None, take.seconds
