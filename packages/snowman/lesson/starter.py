from pathlib import Path


class Snowball:
    """Knows its radius, and grows when it is rolled."""


class Snowman:
    """Balls, from the bottom up."""


class Builder:
    def roll(self) -> None:
        raise NotImplementedError

    def place(self) -> None:
        raise NotImplementedError


def main() -> None:
    lines = Path("snowman.txt").read_text(encoding="utf-8").splitlines()
    raise NotImplementedError(f"carry out the commands, starting with {lines[1]}")


if __name__ == "__main__":
    main()
