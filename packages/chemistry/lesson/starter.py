class Substance:
    def __add__(self, other: "Substance") -> tuple["Substance", ...]:
        raise NotImplementedError

    def __repr__(self) -> str:
        raise NotImplementedError


class Acid(Substance):
    pass


class Base(Substance):
    pass


class Salt(Substance):
    pass


class Water(Substance):
    pass


class Phenolphthalein(Substance):
    pass


class Litmus(Substance):
    pass


class MethylOrange(Substance):
    pass
