from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

SIZE = 7
MIN_UNOPENED = 5


@dataclass(frozen=True)
class Flower:
    kind: str
    color: str
    is_open: bool
    price: int

    def __add__(self, other: Flower) -> Bouquet:
        return Bouquet([self, other])

    def __mul__(self, times: int) -> Bouquet:
        return Bouquet([self] * times)


@dataclass(frozen=True)
class Bouquet:
    flowers: list[Flower]

    def __add__(self, flower: Flower) -> Bouquet:
        return Bouquet([*self.flowers, flower])

    def __str__(self) -> str:
        return "⚘" * len(self.flowers)

    @property
    def price(self) -> int:
        return sum(flower.price for flower in self.flowers)


def parse_flower(entry: str) -> Flower:
    kind, color, is_open, price = (line.split(": ")[1] for line in entry.strip().splitlines())
    return Flower(kind, color, is_open == "да", int(price))


def unopened(flowers: list[Flower]) -> list[Flower]:
    return [flower for flower in flowers if not flower.is_open]


def is_enough(flowers: list[Flower]) -> bool:
    return len(flowers) >= SIZE and len(unopened(flowers)) >= MIN_UNOPENED


def dearest_bouquet(flowers: list[Flower]) -> Bouquet:
    rest = sorted(flowers, key=lambda flower: flower.price, reverse=True)
    buds = unopened(rest)[:MIN_UNOPENED]
    for bud in buds:
        rest.remove(bud)
    return Bouquet(buds + rest[: SIZE - MIN_UNOPENED])


def main() -> None:
    entries = Path("flowers.txt").read_text(encoding="utf-8").split("Цветок:")[1:]
    kinds: dict[str, list[Flower]] = defaultdict(list)
    for flower in map(parse_flower, entries):
        if flower.color == "фиолетовый":
            kinds[flower.kind].append(flower)

    bouquets = [dearest_bouquet(flowers) for flowers in kinds.values() if is_enough(flowers)]
    if bouquets:
        best = max(bouquets, key=lambda bouquet: bouquet.price)
        print(f"The dearest bouquet: {best}, {best.price} roubles")
    else:
        most = max((len(unopened(flowers)) for flowers in kinds.values()), default=0)
        print("No bouquet. Unopened flowers on offer:", most if most % 2 else max(most - 1, 0))


if __name__ == "__main__":
    main()
