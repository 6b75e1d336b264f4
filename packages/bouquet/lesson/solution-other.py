"""One class, every combination tried, the other reading of "the largest odd number", much talk."""

import re
import sys
from itertools import combinations, groupby


class Растение:
    def __init__(self, *поля: str) -> None:
        self.вид, self.окраска, self.раскрыт, self.рубли = поля


with open("flowers.txt") as файл:
    записи = re.findall(r"название: (.*)\n.*: (.*)\n.*: (.*)\n.*: (.*)\n\n", файл.read())
print("Нужно 7 цветов, из них 5 бутонов. В магазине:", len(записи))

цены, бутоны = [], []
for вид, группа in groupby((Растение(*запись) for запись in записи), lambda цветок: цветок.вид):
    годные = [цветок for цветок in группа if "фиолет" in цветок.окраска]
    бутоны.append(sum(цветок.раскрыт == "нет" for цветок in годные))
    print(вид, len(годные), бутоны[-1], [цветок.рубли for цветок in годные])
    for семь in combinations(годные, 7):
        if sum(цветок.раскрыт == "да" for цветок in семь) <= 2:
            цены.append(sum(int(цветок.рубли) for цветок in семь))

if not цены:
    sys.exit(f"Увы. Есть {max(n for n in бутоны if n % 2)} шт., а не 5 из 7")
print(f"{max(цены):,.2f} ₽ за 7 шт.".replace(",", " ").replace(".00", ",00"))
