"""New surfaces made from old ones."""

import math
from typing import Any

from ._arguments import pair
from .rect import Rect
from .surface import Surface, checked


def _scaled(surface: Surface, size: Any, dest_surface: Surface | None, smooth: bool) -> Surface:
    width, height = pair(size, "size must be two numbers")
    if width < 0 or height < 0:
        raise ValueError("Cannot scale to negative size")
    zoom = width / (checked(surface).get_width() or 1), height / (surface.get_height() or 1)
    result = surface._transformed((width, height), zoom, smooth=smooth)
    if dest_surface is None:
        return result
    if dest_surface.get_size() != (width, height):
        raise ValueError("Destination surface not the given width or height.")
    dest_surface.fill((0, 0, 0, 0))
    dest_surface.blit(result, (0, 0))
    return dest_surface


def _times(surface: Surface, factor: Any) -> tuple[float, float]:
    across, down = factor if hasattr(factor, "__len__") else (factor, factor)
    return checked(surface).get_width() * across, surface.get_height() * down


def scale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    return _scaled(surface, size, dest_surface, smooth=False)


def smoothscale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    return _scaled(surface, size, dest_surface, smooth=True)


def scale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    return scale(surface, _times(surface, factor), dest_surface)


def smoothscale_by(surface: Surface, factor: Any, dest_surface: Surface | None = None) -> Surface:
    return smoothscale(surface, _times(surface, factor), dest_surface)


def scale2x(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return scale_by(surface, 2, dest_surface)


def flip(surface: Surface, flip_x: bool, flip_y: bool) -> Surface:
    zoom = -1 if flip_x else 1, -1 if flip_y else 1
    return checked(surface)._transformed(surface.get_size(), zoom)


def _turned(width: float, height: float, degrees: float) -> tuple[float, float]:
    """The size of the box around a turned one."""
    sin, cos = (abs(round(each(math.radians(degrees)), 12)) for each in (math.sin, math.cos))
    return width * cos + height * sin, width * sin + height * cos


def rotate(surface: Surface, angle: float) -> Surface:
    size = _turned(*checked(surface).get_size(), angle)
    return surface._transformed(size, degrees=float(angle))


def rotozoom(surface: Surface, angle: float, scale: float) -> Surface:
    width, height = checked(surface).get_size()
    if abs(angle) > 0.001:
        halves = _turned(width // 2 * scale, height // 2 * scale, angle)
        size = [2 * max(math.ceil(half), 1) for half in halves]
    else:
        size = [max(width * scale, 1), max(height * scale, 1)]
    return surface._transformed(size, (float(scale),) * 2, float(angle), smooth=True)


def chop(surface: Surface, rect: Any) -> Surface:
    """Takes out the rows and the columns of a rectangle, and closes the gap."""
    gap, (width, height) = Rect(rect).clip(checked(surface).get_rect()), surface.get_size()
    result = Surface((width - gap.width, height - gap.height), surface.get_flags())
    for x, left, across in (0, 0, gap.x), (gap.x, gap.right, width):
        for y, top, down in (0, 0, gap.y), (gap.y, gap.bottom, height):
            result.blit(surface, (x, y), (left, top, across, down))
    return result


def get_smoothscale_backend() -> str:
    return "GENERIC"


def set_smoothscale_backend(backend: str) -> None:
    """There is only the one."""
