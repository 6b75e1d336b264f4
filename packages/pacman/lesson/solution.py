"""The rules of the game. The starter's window, put under them, makes it playable."""

import math
import random

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), None: (0, 0)}
SPEED = 4
STEPS_PER_PELLET = 60


class Pellet:
    radius = 5

    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y


class Pacman:
    def __init__(self, x: float, y: float, radius: float) -> None:
        self.x = x
        self.y = y
        self.radius = radius

    def move(self, direction: str | None) -> None:
        dx, dy = DIRECTIONS[direction]
        self.x += dx * SPEED
        self.y += dy * SPEED

    def keep_inside(self, width: int, height: int) -> None:
        self.x = min(max(self.x, self.radius), width - self.radius)
        self.y = min(max(self.y, self.radius), height - self.radius)

    def touches(self, pellet: Pellet) -> bool:
        return math.hypot(self.x - pellet.x, self.y - pellet.y) <= self.radius + pellet.radius

    def grow(self) -> None:
        self.radius += 1


class Game:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pacman = Pacman(width / 2, height / 2, 15)
        self.pellets: list[Pellet] = []
        self.score = 0
        self._steps = 0

    def add_pellet(self) -> None:
        x = random.uniform(Pellet.radius, self.width - Pellet.radius)
        y = random.uniform(Pellet.radius, self.height - Pellet.radius)
        self.pellets.append(Pellet(x, y))

    def step(self, direction: str | None) -> None:
        self.pacman.move(direction)
        self.pacman.keep_inside(self.width, self.height)
        for pellet in list(self.pellets):
            if self.pacman.touches(pellet):
                self.pellets.remove(pellet)
                self.pacman.grow()
                self.score += 1
        self._steps += 1
        if self._steps % STEPS_PER_PELLET == 0:
            self.add_pellet()
