from pathlib import Path


class Snowball:
    def __init__(self) -> None:
        self.radius = 0

    def roll(self) -> None:
        self.radius += 2 if self.radius else 10

    @property
    def diameter(self) -> int:
        return 2 * self.radius


class Snowman:
    def __init__(self, base: Snowball) -> None:
        self.balls = [base]

    def can_hold(self, ball: Snowball) -> bool:
        return self.balls[-1].radius > ball.radius

    def add(self, ball: Snowball) -> None:
        self.balls.append(ball)

    @property
    def height(self) -> int:
        return sum(ball.diameter for ball in self.balls)

    @property
    def width(self) -> int:
        return self.balls[0].diameter


class Builder:
    def __init__(self) -> None:
        self.snowmen: list[Snowman] = []
        self.ball = Snowball()

    def roll(self) -> None:
        self.ball.roll()

    def place(self) -> None:
        if self.snowmen and self.snowmen[-1].can_hold(self.ball):
            self.snowmen[-1].add(self.ball)
        else:
            self.snowmen.append(Snowman(self.ball))
        self.ball = Snowball()


def main() -> None:
    builder = Builder()
    _count, *commands = Path("snowman.txt").read_text(encoding="utf-8").split()
    for command in commands:
        if command == "катать":
            builder.roll()
        else:
            builder.place()

    snowmen = builder.snowmen
    print("Snowmen:", len(snowmen))
    print("Tallest:", max(snowman.height for snowman in snowmen), "cm")
    print("Widest:", max(snowman.width for snowman in snowmen), "cm")
    print("Most balls:", max(len(snowman.balls) for snowman in snowmen))


if __name__ == "__main__":
    main()
