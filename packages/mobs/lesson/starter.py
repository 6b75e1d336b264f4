class Mob:
    def __init__(self, name: str, hp: int, power: int) -> None:
        raise NotImplementedError

    def damage(self, armor: int) -> int:
        raise NotImplementedError

    def attack(self, armor: int) -> int:
        raise NotImplementedError

    def __str__(self) -> str:
        raise NotImplementedError


class Zombie(Mob):
    pass


class Skeleton(Mob):
    def damage(self, armor: int) -> int:
        raise NotImplementedError


class Creeper(Mob):
    def damage(self, armor: int) -> int:
        raise NotImplementedError


def night_damage(mobs: list[Mob], armor: int) -> int:
    raise NotImplementedError
