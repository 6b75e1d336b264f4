"""A whole game in classes of its own choosing. It is judged by what its window shows."""

import random

import pygame  # pyright: ignore[reportMissingImports]

FIELD = pygame.Rect(0, 0, 480, 360)
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class Ball:
    color = "white"

    def __init__(self, centre: tuple[int, int], radius: int) -> None:
        self.centre = pygame.Vector2(centre)
        self.radius = radius

    def meets(self, other: "Ball") -> bool:
        return self.centre.distance_to(other.centre) <= self.radius + other.radius

    def draw(self, screen: pygame.Surface) -> None:
        pygame.draw.circle(screen, self.color, self.centre, self.radius)


class Cherry(Ball):
    color = "red"

    def __init__(self) -> None:
        super().__init__((random.randrange(FIELD.width), random.randrange(FIELD.height)), 6)


class Hero(Ball):
    color = "yellow"
    speed = 8

    def steer(self) -> None:
        pressed = pygame.key.get_pressed()
        for key, way in ARROWS.items():
            ahead = self.centre + pygame.Vector2(way) * self.speed
            if pressed[key] and FIELD.collidepoint(ahead):
                self.centre = ahead

    def eat(self) -> None:
        self.radius += 1


def play() -> None:
    screen, clock = pygame.display.set_mode(FIELD.size), pygame.time.Clock()
    hero, cherry = Hero(FIELD.center, 15), Cherry()
    while not pygame.event.get(pygame.QUIT):
        hero.steer()
        if hero.meets(cherry):
            hero.eat()
            cherry = Cherry()
        screen.fill("black")
        cherry.draw(screen)
        hero.draw(screen)
        pygame.display.flip()
        clock.tick(30)


if __name__ == "__main__":
    pygame.init()
    play()
    pygame.quit()
