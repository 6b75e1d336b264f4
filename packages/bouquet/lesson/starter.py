from pathlib import Path


class Flower:
    def __init__(self, kind: str, color: str, is_open: bool, price: int) -> None:
        raise NotImplementedError


class Bouquet:
    def __init__(self, flowers: list[Flower]) -> None:
        raise NotImplementedError

    def __str__(self) -> str:
        raise NotImplementedError


def main() -> None:
    entries = Path("flowers.txt").read_text(encoding="utf-8").split("Цветок:")[1:]
    raise NotImplementedError(f"make a bouquet from these {len(entries)} flowers")


if __name__ == "__main__":
    main()
