"""Dataclasses over a shared base, whole coordinates, a countdown, and a demo left in."""

from dataclasses import dataclass, field
from random import randint


@dataclass
class Круг:
    x: int
    y: int
    radius: int = 5

    def touches(self, other: "Круг") -> bool | None:
        if abs(complex(self.x - other.x, self.y - other.y)) <= self.radius + other.radius:
            return True


class Pellet(Круг):
    pass


class Pacman(Круг):
    def move(self, куда: str | None) -> None:
        self.x += 4 * ((куда == "right") - (куда == "left"))
        self.y += 4 * ((куда == "down") - (куда == "up"))

    def keep_inside(self, w: int, h: int) -> None:
        self.x = sorted([self.radius, self.x, w - self.radius])[1]
        self.y = sorted([self.radius, self.y, h - self.radius])[1]

    def grow(self) -> None:
        self.radius = self.radius + 1


@dataclass
class Game:
    width: int
    height: int
    pellets: list[Pellet] = field(default_factory=list)
    wait: int = 60

    def __post_init__(self) -> None:
        self.pacman = Pacman(self.width // 2, self.height // 2, 15)

    @property
    def score(self) -> int:
        return self.pacman.radius - 15

    def add_pellet(self) -> None:
        pellet = Pellet(self.pacman.x, self.pacman.y)
        while self.pacman.touches(pellet):
            pellet = Pellet(randint(10, self.width - 10), randint(10, self.height - 10))
        self.pellets = [pellet, *self.pellets]

    def step(self, куда: str | None = None) -> None:
        self.wait -= 1
        if not self.wait:
            self.wait = 60
            self.add_pellet()
        self.pacman.move(куда)
        left = [pellet for pellet in self.pellets if not self.pacman.touches(pellet)]
        for _ in range(len(self.pellets) - len(left)):
            self.pacman.grow()
        self.pellets = left
        self.pacman.keep_inside(self.width, self.height)


game = Game(200, 100)
game.step("left")
print(game)
