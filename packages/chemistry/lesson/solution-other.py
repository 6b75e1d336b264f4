from dataclasses import dataclass
from typing import Any


class Water:
    def __repr__(self) -> str:
        return "вода"


class Salt:
    def __repr__(self) -> str:
        return "соль"


class Acid:
    def __add__(self, x: object) -> Any:
        match x:
            case Base():
                return Salt(), Water()
            case Salt():
                return Salt(), Acid()
            case Phenolphthalein():
                return (Phenolphthalein(),)
            case Litmus():
                return (Litmus("красный"),)
            case MethylOrange():
                return (MethylOrange("розовый"),)
        return NotImplemented

    __radd__ = __add__

    def __repr__(self) -> str:
        return "кислота"


class Base:
    def __add__(self, x: object) -> Any:
        if type(x) is Salt:
            return Base(), Salt()
        for kind, цвет in (
            (Phenolphthalein, "малиновый"),
            (Litmus, "синий"),
            (MethylOrange, "желтый"),
        ):
            if type(x) is kind:
                return (kind(цвет),)
        return NotImplemented

    def __radd__(self, x: object) -> Any:
        return self.__add__(x)

    def __repr__(self) -> str:
        return "основание"


@dataclass(frozen=True)
class Phenolphthalein:
    цвет: str = "бесцветный"

    def __repr__(self) -> str:
        return f"фенолфталеин ({self.цвет})"


@dataclass(frozen=True)
class Litmus:
    цвет: str = "фиолетовый"

    def __repr__(self) -> str:
        return f"лакмус ({self.цвет})"


@dataclass(frozen=True)
class MethylOrange:
    цвет: str = "оранжевый"

    def __repr__(self) -> str:
        return f"метилоранж ({self.цвет})"


print(Litmus() + Acid())
print(Acid() + Water())
