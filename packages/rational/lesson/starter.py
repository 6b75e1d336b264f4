class Rational:
    def __init__(self, numerator: int, denominator: int) -> None:
        raise NotImplementedError

    def __add__(self, other: "Rational") -> "Rational":
        raise NotImplementedError

    def __sub__(self, other: "Rational") -> "Rational":
        raise NotImplementedError

    def __mul__(self, other: "Rational") -> "Rational":
        raise NotImplementedError

    def __truediv__(self, other: "Rational") -> "Rational":
        raise NotImplementedError

    def __float__(self) -> float:
        raise NotImplementedError

    def __str__(self) -> str:
        raise NotImplementedError
