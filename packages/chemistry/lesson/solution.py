class Substance:
    """Each side of a + is asked in turn whether it knows the reaction."""

    name: str

    def react(self, other: "Substance") -> tuple["Substance", ...]:
        """The products, or nothing if this side does not know the reaction."""
        return ()

    def __add__(self, other: "Substance") -> tuple["Substance", ...]:
        products = self.react(other) or other.react(self)
        if not products:
            raise TypeError(f"{self} and {other} do not react")
        return products

    def __repr__(self) -> str:
        return self.name


class Acid(Substance):
    name = "Кислота"

    def react(self, other: Substance) -> tuple[Substance, ...]:
        if isinstance(other, Base):
            return Salt(), Water()
        return (Acid(), Salt()) if isinstance(other, Salt) else ()


class Base(Substance):
    name = "Основание"

    def react(self, other: Substance) -> tuple[Substance, ...]:
        return (Base(), Salt()) if isinstance(other, Salt) else ()


class Salt(Substance):
    name = "Соль"

    def react(self, other: Substance) -> tuple[Substance, ...]:
        return (Salt(), type(other)()) if isinstance(other, Acid | Base) else ()


class Water(Substance):
    name = "Вода"


class Indicator(Substance):
    neutral: str
    in_acid: str
    in_base: str

    def __init__(self, color: str | None = None) -> None:
        self.color = color or self.neutral

    def react(self, other: Substance) -> tuple[Substance, ...]:
        if not isinstance(other, Acid | Base):
            return ()
        color = self.in_acid if isinstance(other, Acid) else self.in_base
        return (type(self)(color),)

    def __repr__(self) -> str:
        return f"{self.name}({self.color})"


class Phenolphthalein(Indicator):
    name = "Фенолфталеин"
    neutral, in_acid, in_base = "бесцветный", "бесцветный", "малиновый"


class Litmus(Indicator):
    name = "Лакмус"
    neutral, in_acid, in_base = "фиолетовый", "красный", "синий"


class MethylOrange(Indicator):
    name = "Метилоранж"
    neutral, in_acid, in_base = "оранжевый", "розовый", "жёлтый"
