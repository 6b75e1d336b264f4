class Mob:
    """A monster of the night. A subclass changes how it hurts by overriding `damage`."""

    def __init__(self, name: str, hp: int, power: int) -> None:
        self.name = name
        self.hp = hp
        self.power = power

    def damage(self, armor: int) -> int:
        return self.power - armor

    def attack(self, armor: int) -> int:
        return max(0, self.damage(armor))

    def __str__(self) -> str:
        return f"{type(self).__name__} {self.name} ({self.hp} hp)"


class Zombie(Mob):
    """Inherits all that it does."""


class Skeleton(Mob):
    def damage(self, armor: int) -> int:
        return self.power - armor // 2


class Creeper(Mob):
    def damage(self, armor: int) -> int:
        return self.power + 10


def night_damage(mobs: list[Mob], armor: int) -> int:
    return sum(mob.attack(armor) for mob in mobs)
