"""Numbers and points, read as pygame reads them: a fraction is dropped, and a string is refused."""

from typing import Any

_LOWEST = -(2**31)


def whole(number: Any, refusal: str) -> int:
    if type(number) is int:
        return number
    if not hasattr(number, "__int__"):
        raise TypeError(refusal)
    try:
        return int(number)
    except (OverflowError, ValueError):
        return _LOWEST


def rounded(number: Any, refusal: str) -> int:
    """A half goes away from zero."""
    if isinstance(number, float):
        number += 0.5 if number > 0 else -0.5
    return whole(number, refusal)


def two(point: Any, refusal: str) -> tuple[Any, Any]:
    try:
        size = len(point)
        if size == 1 and isinstance(point, tuple):
            return two(point[0], refusal)
        if size == 2:
            return point[0], point[1]
    except (TypeError, KeyError):
        pass
    raise TypeError(refusal)


def pair(point: Any, refusal: str = "argument must contain two numbers") -> tuple[int, int]:
    x, y = two(point, refusal)
    return whole(x, refusal), whole(y, refusal)
