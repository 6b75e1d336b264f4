"""SDL_gfx's shapes. Unlike those of `draw`, they let what is under a translucent colour show."""

import math
from collections.abc import Callable
from functools import wraps
from itertools import batched, pairwise
from typing import Any

from . import draw
from ._missing import Missing
from ._window import ops
from .surface import Surface, checked

textured_polygon = Missing("pygame.gfxdraw.textured_polygon")


def _glazed(shape: Callable[..., object]) -> Callable[..., None]:
    @wraps(shape)
    def function(surface: Surface, *arguments: Any) -> None:
        ops.append(("glaze", checked(surface)._id, 1))
        try:
            shape(surface, *arguments)
        finally:
            ops.append(("glaze", surface._id, 0))

    return function


def _around(x: int, y: int, rx: int, ry: int) -> tuple[int, int, int, int]:
    return x - rx, y - ry, 2 * rx + 1, 2 * ry + 1


@_glazed
def pixel(surface: Surface, x: int, y: int, color: Any) -> None:
    surface.set_at((x, y), color)


@_glazed
def line(surface: Surface, x1: int, y1: int, x2: int, y2: int, color: Any) -> None:
    draw.line(surface, color, (x1, y1), (x2, y2))


def hline(surface: Surface, x1: int, x2: int, y: int, color: Any) -> None:
    line(surface, x1, y, x2, y, color)


def vline(surface: Surface, x: int, y1: int, y2: int, color: Any) -> None:
    line(surface, x, y1, x, y2, color)


@_glazed
def rectangle(surface: Surface, rect: Any, color: Any) -> None:
    draw.rect(surface, color, rect, 1)


@_glazed
def box(surface: Surface, rect: Any, color: Any) -> None:
    draw.rect(surface, color, rect)


@_glazed
def ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any) -> None:
    draw.ellipse(surface, color, _around(x, y, rx, ry), 1)


@_glazed
def filled_ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: Any) -> None:
    draw.ellipse(surface, color, _around(x, y, rx, ry))


def circle(surface: Surface, x: int, y: int, r: int, color: Any) -> None:
    ellipse(surface, x, y, r, r, color)


def filled_circle(surface: Surface, x: int, y: int, r: int, color: Any) -> None:
    filled_ellipse(surface, x, y, r, r, color)


@_glazed
def arc(surface: Surface, x: int, y: int, r: int, start: int, stop: int, color: Any) -> None:
    """Its angles are in degrees, clockwise."""
    angles = math.radians(-stop % 360), math.radians(-start % 360)
    draw.arc(surface, color, _around(x, y, r, r), *angles)


def pie(surface: Surface, x: int, y: int, r: int, start: int, stop: int, color: Any) -> None:
    arc(surface, x, y, r, start, stop, color)
    for angle in math.radians(start), math.radians(stop):
        line(surface, x, y, x + r * math.cos(angle), y + r * math.sin(angle), color)


@_glazed
def polygon(surface: Surface, points: Any, color: Any) -> None:
    draw.polygon(surface, color, points, 1)


@_glazed
def filled_polygon(surface: Surface, points: Any, color: Any) -> None:
    draw.polygon(surface, color, points)


def trigon(surface: Surface, *corners_and_color: Any) -> None:
    polygon(surface, list(batched(corners_and_color[:6], 2)), corners_and_color[6])


def filled_trigon(surface: Surface, *corners_and_color: Any) -> None:
    filled_polygon(surface, list(batched(corners_and_color[:6], 2)), corners_and_color[6])


@_glazed
def bezier(surface: Surface, points: Any, steps: int, color: Any) -> None:
    def at(share: float) -> tuple[float, float]:
        level = [complex(*point) for point in points]
        while len(level) > 1:
            level = [a + (b - a) * share for a, b in pairwise(level)]
        return level[0].real, level[0].imag

    count = steps * len(points)
    draw.lines(surface, color, False, [at(step / count) for step in range(count + 1)])


aacircle, aaellipse, aapolygon, aatrigon = circle, ellipse, polygon, trigon
