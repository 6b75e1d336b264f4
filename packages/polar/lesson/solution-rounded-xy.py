from math import atan2, cos, degrees, hypot, radians, sin


class Point:
    def __init__(self, r: float, phi: float) -> None:
        self.r, self.phi = r, phi % 360
        self.x = round(r * cos(radians(phi)), 5)
        self.y = round(r * sin(radians(phi)), 5)

    def __add__(self, other: "Point") -> "Point":
        x, y = self.x + other.x, self.y + other.y
        return Point(hypot(x, y), degrees(atan2(y, x)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Point) and (self.x, self.y) == (other.x, other.y)

    def __str__(self) -> str:
        return f"(r = {round(self.r, 2)}, φ = {round(self.phi, 2)})"
