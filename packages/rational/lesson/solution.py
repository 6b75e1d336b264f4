from math import gcd


class Rational:
    """A fraction in its lowest terms, with a positive denominator."""

    def __init__(self, numerator: int, denominator: int) -> None:
        if denominator == 0:
            raise ZeroDivisionError("the denominator is 0")
        if denominator < 0:
            numerator, denominator = -numerator, -denominator
        common = gcd(numerator, denominator)
        self.numerator = numerator // common
        self.denominator = denominator // common

    def __add__(self, other: "Rational") -> "Rational":
        numerator = self.numerator * other.denominator + other.numerator * self.denominator
        return Rational(numerator, self.denominator * other.denominator)

    def __sub__(self, other: "Rational") -> "Rational":
        return self + Rational(-other.numerator, other.denominator)

    def __mul__(self, other: "Rational") -> "Rational":
        return Rational(self.numerator * other.numerator, self.denominator * other.denominator)

    def __truediv__(self, other: "Rational") -> "Rational":
        return self * Rational(other.denominator, other.numerator)

    def __float__(self) -> float:
        return self.numerator / self.denominator

    def __str__(self) -> str:
        if self.denominator == 1:
            return str(self.numerator)
        return f"{self.numerator}/{self.denominator}"
