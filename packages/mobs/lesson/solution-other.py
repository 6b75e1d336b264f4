from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Mob:
    _title: str
    _health: int
    _strength: int

    def damage(self, armor: int) -> int:
        return -(armor - self._strength)

    def attack(self, armor: int) -> int:
        hit = self.damage(armor)
        return hit if hit > 0 else 0

    def __str__(self) -> str:
        return " ".join([self.__class__.__name__, self._title, f"({self._health} hp)"])


class Zombie(Mob):
    pass


class Skeleton(Mob):
    def damage(self, armor: int) -> int:
        return super().damage(armor >> 1)


class Creeper(Mob):
    def damage(self, armor: int) -> int:
        return super().damage(-10)


def night_damage(mobs: list[Mob], armor: int) -> int:
    if not mobs:
        return 0
    return mobs[0].attack(armor) + night_damage(mobs[1:], armor)


sum = night_damage([Zombie("Зомби", 20, 20)], 5)
max = Creeper("Крипер", 20, 50).attack(0)
