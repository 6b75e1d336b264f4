"""The rules of the game. The starter's window, put under them, makes it playable."""

import random

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), None: (0, 0)}
FLAKES_PER_FLOWER = 3
FLAKES_PER_STEP = 2


class Wall:
    def __init__(self, x: int, y: int, length: int, horizontal: bool) -> None:
        self.x = x
        self.y = y
        self.length = length
        self.horizontal = horizontal

    def covers(self, x: int, y: int) -> bool:
        if self.horizontal:
            return y == self.y and self.x <= x < self.x + self.length
        return x == self.x and self.y <= y < self.y + self.length


class Snowflake:
    def __init__(self, x: int, y: int) -> None:
        self.x = x
        self.y = y


class Player:
    def __init__(self, x: int, y: int) -> None:
        self.x = x
        self.y = y
        self.flowers = 7
        self._caught = 0

    def catch_flake(self) -> bool:
        self._caught += 1
        freezes = self._caught % FLAKES_PER_FLOWER == 0 and self.flowers > 0
        if freezes:
            self.flowers -= 1
        return freezes


class Game:
    def __init__(
        self, width: int, height: int, walls: list[Wall], player: Player, house: tuple[int, int]
    ) -> None:
        self.width = width
        self.height = height
        self.walls = walls
        self.player = player
        self.house = house
        self.flakes: list[Snowflake] = []
        self.status = "playing"

    def move_player(self, direction: str | None) -> None:
        dx, dy = DIRECTIONS[direction]
        x, y = self.player.x + dx, self.player.y + dy
        if self._is_free(x, y):
            self.player.x, self.player.y = x, y

    def move_snow(self) -> None:
        for flake in self.flakes:
            flake.y += 1
        self.flakes = [flake for flake in self.flakes if not self._has_landed(flake)]
        for _ in range(FLAKES_PER_STEP):
            self.flakes.append(Snowflake(random.randrange(self.width), 0))

    def move_house(self) -> None:
        cells = [(x, y) for x in range(self.width) for y in range(self.height)]
        far = [cell for cell in cells if self._is_far(*cell) and self._is_free(*cell)]
        self.house = random.choice([cell for cell in far if cell != self.house])

    def step(self, direction: str | None) -> None:
        if self.status != "playing":
            return
        self.move_player(direction)
        self._catch_flakes()
        self.move_snow()
        self._catch_flakes()
        if self.player.flowers == 0:
            self.status = "lost"
        elif (self.player.x, self.player.y) == self.house:
            self.status = "won"

    def _is_free(self, x: int, y: int) -> bool:
        is_on_field = 0 <= x < self.width and 0 <= y < self.height
        return is_on_field and not any(wall.covers(x, y) for wall in self.walls)

    def _is_far(self, x: int, y: int) -> bool:
        return abs(x - self.player.x) + abs(y - self.player.y) >= self.width / 2

    def _has_landed(self, flake: Snowflake) -> bool:
        roofs = (wall for wall in self.walls if wall.horizontal)
        return flake.y >= self.height or any(roof.covers(flake.x, flake.y) for roof in roofs)

    def _catch_flakes(self) -> None:
        for flake in list(self.flakes):
            if (flake.x, flake.y) == (self.player.x, self.player.y):
                self.flakes.remove(flake)
                if self.player.catch_flake():
                    self.move_house()
