"""Shapes. Each replaces the pixels under it, and returns the box that it touched."""

import math
from operator import index
from typing import Any

from ._arguments import pair, whole
from ._window import ops
from .color import known, packed
from .rect import Rect, box
from .surface import Surface, checked

_RECT = "rect argument is invalid"


def rect(
    surface: Surface,
    color: Any,
    rect: Any,
    width: int = 0,
    border_radius: int = 0,
    border_top_left_radius: int = -1,
    border_top_right_radius: int = -1,
    border_bottom_left_radius: int = -1,
    border_bottom_right_radius: int = -1,
) -> Rect:
    target, ink, (x, y, w, h) = checked(surface)._id, packed(color), box(rect, _RECT)
    if index(width) < 0 or w <= 0 or h <= 0:
        return Rect(x, y, 0, 0)
    clockwise = (
        border_top_left_radius,
        border_top_right_radius,
        border_bottom_right_radius,
        border_bottom_left_radius,
    )
    if border_radius > 0 or max(clockwise) > 0:
        radii = [max(index(own if own >= 0 else border_radius), 0) for own in clockwise]
        ops.append(("rounded", target, ink, x, y, w, h, int(width), *radii))
    else:
        ops.append(("rect", target, ink, x, y, w, h, int(width)))
    return surface._touched(x, y, w, h)


def circle(
    surface: Surface,
    color: Any,
    center: Any,
    radius: float,
    width: int = 0,
    draw_top_right: bool = False,
    draw_top_left: bool = False,
    draw_bottom_left: bool = False,
    draw_bottom_right: bool = False,
) -> Rect:
    # Games draw hundreds of these a frame, so the usual arguments are read without a call.
    try:
        x, y = center
        target, ink, x, y, r = surface._id, known[color], int(x + 0), int(y + 0), int(radius + 0)
    except Exception:
        target = ink = x = y = r = 0
    if not target:
        target, ink = checked(surface)._id, packed(color)
        x, y = pair(center, "center argument must be a pair of numbers")
        r = whole(radius, "radius argument must be a number")
    if width != 0:
        width = index(width)
    if r < 1 or width < 0:
        return Rect(x, y, 0, 0)
    if draw_top_right or draw_top_left or draw_bottom_left or draw_bottom_right:
        quarters = draw_top_right, draw_top_left, draw_bottom_left, draw_bottom_right
        for quarter in (at for at, is_drawn in enumerate(quarters) if is_drawn):
            start, stop = quarter * math.pi / 2, (quarter + 1) * math.pi / 2
            arc(surface, color, (x - r, y - r, 2 * r, 2 * r), start, stop, width or r)
    else:
        ops.append(("circle", target, ink, x, y, r, width or 0))
    touched = surface._touched(x - r, y - r, r + r, r + r)
    return touched if touched._w and touched._h else Rect(x, y, 0, 0)


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> Rect:
    target, ink, (x, y, w, h) = checked(surface)._id, packed(color), box(rect, _RECT)
    if index(width) < 0 or w <= 0 or h <= 0:
        return Rect(x, y, 0, 0)
    ops.append(("ellipse", target, ink, x, y, w, h, int(width)))
    return surface._touched(x, y, w, h)


def arc(
    surface: Surface, color: Any, rect: Any, start_angle: float, stop_angle: float, width: int = 1
) -> Rect:
    target, ink, (x, y, w, h) = checked(surface)._id, packed(color), box(rect, _RECT)
    if stop_angle < start_angle:
        stop_angle += math.tau
    if index(width) <= 0 or w <= 0 or h <= 0 or not math.isfinite(stop_angle - start_angle):
        return Rect(x, y, 0, 0)
    angles = round(float(start_angle), 4), round(float(stop_angle), 4)
    ops.append(("arc", target, ink, x, y, w, h, int(width), *angles))
    return surface._touched(x, y, w, h)


def polygon(surface: Surface, color: Any, points: Any, width: int = 0) -> Rect:
    if index(width):
        return lines(surface, color, True, points, width)
    if len(points) < 3:
        raise ValueError("points argument must contain more than 2 points")
    flat = _flat(points)
    ops.append(("polygon", checked(surface)._id, packed(color), *flat))
    return _around(surface, flat, 0, 0)


def lines(surface: Surface, color: Any, closed: bool, points: Any, width: int = 1) -> Rect:
    if len(points) < 2:
        raise ValueError("points argument must contain 2 or more points")
    target, ink, flat = checked(surface)._id, packed(color), _flat(points)
    if index(width) < 1:
        return Rect(flat[0], flat[1], 0, 0)
    ops.append(("lines", target, ink, int(width), *flat, *(flat[:2] if closed else ())))
    is_flat = abs(flat[0] - flat[2]) > abs(flat[1] - flat[3])
    across, down = (not is_flat, is_flat) if len(flat) == 4 else (True, True)
    return _around(surface, flat, (width - 1) * across, (width - 1) * down)


def line(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    ends = pair(start_pos, "invalid start_pos argument"), pair(end_pos, "invalid end_pos argument")
    return lines(surface, color, False, ends, width)


def aaline(surface: Surface, color: Any, start_pos: Any, end_pos: Any, blend: int = 1) -> Rect:
    return line(surface, color, start_pos, end_pos)


def aalines(surface: Surface, color: Any, closed: bool, points: Any, blend: int = 1) -> Rect:
    return lines(surface, color, closed, points)


def _flat(points: Any) -> list[int]:
    return [value for point in points for value in pair(point, "points must be number pairs")]


def _around(surface: Surface, flat: list[int], wider: int, taller: int) -> Rect:
    xs, ys = flat[::2], flat[1::2]
    width, height = max(xs) - min(xs) + 1 + wider, max(ys) - min(ys) + 1 + taller
    touched = surface._touched(min(xs) - wider // 2, min(ys) - taller // 2, width, height)
    return touched or Rect(flat[0], flat[1], 0, 0)
