"""Ways past a title screen."""

import re
from collections.abc import Callable

from .film import Film
from .take import Script, Take

type Opener = Callable[[Take, int], Script]
"""It is told how many times it has been tried in this play."""

_SCORE = re.compile(r"\W*(?:[^\W\d]+\W+){0,2}[^\W\d]*\W*\d")
_KEY = re.compile(r"(?:press|нажми\w*)\W+(?:клавишу\W+)?([a-z\d])\b", re.IGNORECASE)
_START = re.compile(r"start|play|new|begin|easy|старт|игра|нача|нов|л[её]гк", re.IGNORECASE)
_EXIT = re.compile(r"exit|quit|вы[хй]", re.IGNORECASE)
_MOST_BUTTONS = 12


def may_be_menu(film: Film) -> bool:
    """Whether the window has a picture, words that are not a score, or nothing at all."""
    things = [track.thing for track in film.present]
    words = [each.text for each in things if re.search(r"[^\W\d]{2}", each.text)]
    has_words = any(_KEY.search(each) or not _SCORE.match(each) for each in words)
    return has_words or not things or any(each.look[0] == "picture" for each in things)


def _pressing(usual: str) -> Opener:
    def press(take: Take, _tries: int) -> Script:
        named = (_KEY.search(track.thing.text) for track in take.film.present)
        yield from take.tap(next((found[1].lower() for found in named if found), usual))

    return press


def _click(take: Take, tries: int) -> Script:
    """A label that promises a start, or else each label and picture in turn, and the middle."""
    film = take.film
    things = [each.thing for each in film.present if not _EXIT.search(each.thing.text)]
    starts = [each for each in things if _START.search(each.text)]
    others = [each for each in things if each.text or each.look[0] == "picture"][:_MOST_BUTTONS]
    places = [(each.x, each.y) for each in starts or others]
    if not starts:
        places.append((film.width / 2, film.height / 2))
    yield from take.click(*places[tries % len(places)])


OPENERS: list[Opener] = [_pressing("return"), _pressing("space"), _click]
