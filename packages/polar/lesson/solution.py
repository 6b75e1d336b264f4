from math import atan2, cos, degrees, hypot, radians, sin

TOLERANCE = 1e-9


class Point:
    """A distance from the pole, and an angle in degrees."""

    def __init__(self, r: float, phi: float) -> None:
        self.r = r
        self.phi = phi % 360

    @property
    def x(self) -> float:
        return self.r * cos(radians(self.phi))

    @property
    def y(self) -> float:
        return self.r * sin(radians(self.phi))

    def __add__(self, other: "Point") -> "Point":
        x, y = self.x + other.x, self.y + other.y
        return Point(hypot(x, y), degrees(atan2(y, x)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Point):
            return NotImplemented
        return hypot(self.x - other.x, self.y - other.y) < TOLERANCE

    def __str__(self) -> str:
        return f"(r = {self.r:g}, φ = {self.phi:g})"
