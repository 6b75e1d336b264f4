"""Weights fixed in the code, every shop's bill worked out first, and a receipt at the end."""

КИЛОГРАММЫ = {
    "сахарный песок": 0.025,
    "мука пшеничная": 0.1,
    "крахмал картофельный": 0.06,
    "масло сливочное": 0.01,
}


class Список(dict[str, float]):
    pass


class Лавка:
    def __init__(self, вывеска: str) -> None:
        self.номер = int(вывеска[len("Магазин") : -1])
        self.метры = 0.0
        self.полки: list[list[str]] = []

    def чек(self, список: Список) -> list[tuple[str, float]]:
        строки = []
        for товар, _, вес, цена, запас in self.полки:
            штук = 0
            while штук * float(вес) < список.get(товар, 0):
                штук += 1
            if 0 < штук <= int(запас):
                строки.append((товар, штук * float(цена)))
        return строки


with open("recipe.txt") as файл:
    пары = [строка.strip().split(" - ") for строка in файл.readlines()[3:9]]
список = Список({имя: КИЛОГРАММЫ.get(имя) or int(мера.split()[0]) for имя, мера in пары})

лавки = []
with open("shops.txt") as файл:
    for строка in map(str.rstrip, файл):
        if строка.startswith("Магазин"):
            лавки.append(Лавка(строка))
        elif "расстояние" in строка:
            лавки[-1].метры = float(строка.split()[-2])
        elif строка.startswith(" " * 12):
            лавки[-1].полки[-1].append(строка.split()[-1])
        elif строка.startswith(" " * 8):
            лавки[-1].полки.append([строка[8:-1]])

for лавка in лавки:
    print("отладка:", лавка.номер, лавка.метры, sum(цена for _, цена in лавка.чек(список)))
лавка = min((одна for одна in лавки if len(одна.чек(список)) == 6), key=lambda одна: одна.метры)
сумма = f"{sum(цена for _, цена in лавка.чек(список)):_.2f}".replace("_", " ").replace(".", ",")
print(f"{сумма} ₽ в магазине №{лавка.номер}, до него {лавка.метры} м")
for товар, цена in лавка.чек(список):
    print(" ", товар, цена)
