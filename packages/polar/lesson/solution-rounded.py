import math


class Point:
    """Keeps the angle as it was given, and rounds a sum so that == can be exact."""

    def __init__(self, r: float, phi: float) -> None:
        self.length, self.angle = r, phi

    def __add__(self, other: "Point") -> "Point":
        x = sum(p.length * math.cos(math.radians(p.angle)) for p in (self, other))
        y = sum(p.length * math.sin(math.radians(p.angle)) for p in (self, other))
        return Point(round(math.hypot(x, y), 2), round(math.degrees(math.atan2(y, x))))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Point) or self.length != other.length:
            return False
        return self.length == 0 or (self.angle - other.angle) % 360 == 0

    def __str__(self) -> str:
        return f"угол {self.angle}°, расстояние {self.length}"
