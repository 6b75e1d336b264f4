"""Asks for its file, shows off the operators on flowers from it, and waits for Enter."""

from dataclasses import dataclass


@dataclass
class Flower:
    kind: str
    color: str
    is_open: bool
    price: int

    def __add__(self, other: "Flower") -> "Bouquet":
        return Bouquet([self, other])

    def __mul__(self, times: int) -> "Bouquet":
        return Bouquet([self] * times)


@dataclass
class Bouquet:
    flowers: list[Flower]

    def __str__(self) -> str:
        return "⚘" * len(self.flowers)


with open("C:\\Учёба\\" + input("Файл: "), encoding="utf-8") as file:
    blocks = [block.split()[1::2] for block in file.read().split("Цветок:")[1:]]
shop = [Flower(kind, color, opened == "да", int(price)) for kind, color, opened, price in blocks]
print(shop[0] + shop[1], shop[20] * 3)

totals, odd = [], 0
for kind in {flower.kind for flower in shop}:
    violet = [flower for flower in shop if (flower.kind, flower.color) == (kind, "фиолетовый")]
    buds = sorted((flower.price for flower in violet if not flower.is_open), reverse=True)
    rest = sorted(buds[5:] + [flower.price for flower in violet if flower.is_open])
    odd = max(odd, (len(buds) - 1) | 1)
    if len(buds) >= 5 and len(rest) >= 2:
        totals.append(sum(buds[:5] + rest[-2:]))
print(max(totals, default=odd))
input("Нажмите Enter")
