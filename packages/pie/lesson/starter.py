from pathlib import Path


class Recipe:
    def __init__(self, text: str) -> None:
        raise NotImplementedError


class Shop:
    def has(self, recipe: Recipe) -> bool:
        raise NotImplementedError

    def total(self, recipe: Recipe) -> float:
        raise NotImplementedError


def main() -> None:
    recipe = Recipe(Path("recipe.txt").read_text(encoding="utf-8"))
    raise NotImplementedError(f"read shops.txt, and find the shop for {recipe}")


if __name__ == "__main__":
    main()
