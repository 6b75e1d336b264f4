from dataclasses import dataclass


@dataclass(frozen=True)
class Rational:
    """Never reduced, and strict about its denominator."""

    p: int
    q: int

    def __post_init__(self) -> None:
        if self.q < 1:
            raise ValueError("q must be a natural number")

    def __add__(self, r: "Rational") -> "Rational":
        return Rational(self.p * r.q + r.p * self.q, self.q * r.q)

    def __sub__(self, r: "Rational") -> "Rational":
        return Rational(self.p * r.q - r.p * self.q, self.q * r.q)

    def __mul__(self, r: "Rational") -> "Rational":
        return Rational(self.p * r.p, self.q * r.q)

    def __truediv__(self, r: "Rational") -> "Rational":
        return Rational(self.p * r.q * r.p, self.q * r.p**2)

    def __float__(self) -> float:
        return self.p * (1 / self.q)

    def __repr__(self) -> str:
        return f"{self.p} / {self.q}"


print(Rational(2, 3) / Rational(-4, 3))
print(Rational(1, 0))
