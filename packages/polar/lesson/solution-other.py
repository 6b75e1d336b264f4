import cmath
import math


class Point:
    """One complex number, compared and printed to two decimal places."""

    def __init__(self, r: float, phi: float) -> None:
        self.__z = cmath.rect(r, phi * math.pi / 180)

    def __add__(self, other: "Point") -> "Point":
        total = Point(0, 0)
        total.__z = self.__z + other.__z
        return total

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Point) and round(abs(self.__z - other.__z), 2) == 0

    def __repr__(self) -> str:
        return f"(r={abs(self.__z):.2f}, ϕ={math.degrees(cmath.phase(self.__z)):.2f}°)"


print(Point(2, 300) + Point(r=1, phi=15))
