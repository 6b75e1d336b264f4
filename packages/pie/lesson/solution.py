import math
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

# Pieces or kilograms in a unit, by the start of its name: штука, стакан, столовая ложка.
UNITS = {"шту": Fraction(1), "ста": Fraction("0.25"), "сто": Fraction("0.015")}


class Recipe:
    def __init__(self, text: str) -> None:
        self.needs: dict[str, Fraction] = {}
        listed = text.split("Состав:")[1].split("Приготовление:")[0]
        for line in listed.strip().splitlines():
            product, measure = line.strip().split(" - ")
            amount, unit, *_ = measure.split()
            self.needs[product] = Fraction(amount) * UNITS[unit[:3]]


@dataclass(frozen=True)
class Offer:
    pack: Fraction
    price: float
    stock: int

    def packs_for(self, amount: Fraction) -> int:
        return math.ceil(amount / self.pack)

    def covers(self, amount: Fraction) -> bool:
        return self.packs_for(amount) <= self.stock

    def cost(self, amount: Fraction) -> float:
        return self.packs_for(amount) * self.price


class Shop:
    def __init__(self, text: str) -> None:
        name, distance, _, *lines = (line.strip() for line in text.strip().splitlines())
        self.name = name.removesuffix(":")
        self.distance = int(distance.split()[1])
        self.offers: dict[str, Offer] = {}
        for at in range(0, len(lines), 5):
            product = lines[at].removesuffix(":")
            _unit, pack, price, stock = (line.split(": ")[1] for line in lines[at + 1 : at + 5])
            self.offers[product] = Offer(Fraction(pack), float(price), int(stock))

    def has(self, recipe: Recipe) -> bool:
        return all(
            product in self.offers and self.offers[product].covers(amount)
            for product, amount in recipe.needs.items()
        )

    def total(self, recipe: Recipe) -> float:
        return sum(self.offers[product].cost(amount) for product, amount in recipe.needs.items())


def main() -> None:
    recipe = Recipe(Path("recipe.txt").read_text(encoding="utf-8"))
    shops = map(Shop, Path("shops.txt").read_text(encoding="utf-8").split("\n\n\n"))
    for shop in sorted(shops, key=lambda shop: shop.distance):
        if shop.has(recipe):
            print(f"{shop.name}: {shop.total(recipe):.2f} roubles")
            break


if __name__ == "__main__":
    main()
