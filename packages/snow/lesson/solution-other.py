"""Immutable flakes, walls as sets of cells, a status that is worked out, and a demo left in."""

from dataclasses import dataclass, field
from random import randint, sample
from typing import NamedTuple


class Wall:
    def __init__(self, x: int, y: int, length: int, horizontal: bool = True) -> None:
        self.клетки = {(x + i, y) if horizontal else (x, y + i) for i in range(length)}
        self.крыша = self.клетки if horizontal else set()

    def covers(self, *клетка: int) -> bool:
        return клетка in self.клетки


class Snowflake(NamedTuple):
    x: int
    y: int


@dataclass
class Player:
    x: int
    y: int
    flowers: int = 7
    тепло: int = 3

    def catch_flake(self) -> bool:
        self.тепло -= 1
        if self.тепло or not self.flowers:
            return False
        self.тепло, self.flowers = 3, self.flowers - 1
        return True


@dataclass
class Game:
    width: int
    height: int
    walls: list[Wall]
    player: Player
    house: tuple[int, int]
    flakes: list[Snowflake] = field(default_factory=list)

    @property
    def status(self) -> str:
        if not self.player.flowers:
            return "lost"
        return "won" if self.house == (self.player.x, self.player.y) else "playing"

    def можно(self, x: int, y: int) -> bool:
        стена = any((x, y) in wall.клетки for wall in self.walls)
        return x in range(self.width) and y in range(self.height) and not стена

    def move_player(self, куда: str | None) -> None:
        x = self.player.x + (куда == "right") - (куда == "left")
        y = self.player.y + (куда == "down") - (куда == "up")
        if self.можно(x, y):
            self.player.x, self.player.y = x, y

    def move_snow(self) -> None:
        крыши = {клетка for wall in self.walls for клетка in wall.крыша}
        ниже = [Snowflake(x, y + 1) for x, y in self.flakes if y + 1 < self.height]
        новые = [Snowflake(x, 0) for x in sample(range(self.width), 2)]
        self.flakes = новые + [flake for flake in ниже if flake not in крыши]

    def move_house(self) -> None:
        while True:
            x, y = randint(0, self.width - 1), randint(0, self.height - 1)
            далеко = 2 * (abs(x - self.player.x) + abs(y - self.player.y)) >= self.width
            if далеко and self.можно(x, y) and (x, y) != self.house:
                self.house = x, y
                return

    def step(self, куда: str | None = None) -> None:
        if self.status == "playing":
            for действие in (lambda: self.move_player(куда), self.move_snow):
                действие()
                здесь = Snowflake(self.player.x, self.player.y)
                while здесь in self.flakes:
                    self.flakes.remove(здесь)
                    if self.player.catch_flake():
                        self.move_house()


game = Game(6, 6, [], Player(0, 5), (1, 5))
game.step("right")
print(game.status)
