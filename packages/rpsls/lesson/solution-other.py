"""A table of rules, a generator of its own, a banner, a score, and a game left running."""

from random import SystemRandom

БЬЁТ = {
    "камень": "ящерицу ножницы",
    "спок": "камень ножницы",
    "бумага": "камень спока",
    "ящерица": "спока бумагу",
    "ножницы": "бумагу ящерицу",
}
счёт = [0, 0]


def name_to_number(name: str) -> int:
    for номер, имя in enumerate(БЬЁТ):
        if имя == name:
            return номер
    print("Нет такой фигуры")
    raise ValueError(name)


def number_to_name(number: int) -> str:
    return list(БЬЁТ)[number]


def rpsls(name: str) -> None:
    ответ = SystemRandom().choice(list(БЬЁТ))
    print(f"\n== Камень, ножницы, бумага, ящерица, Спок ==\nВы: {name.upper()}, я: {ответ}")
    if ответ == name:
        print("Победила дружба")
    elif ответ[:4] in БЬЁТ[name]:
        счёт[0] += 1
        print(f"{name} побеждает, {ответ} проигрывает. Победа за вами!")
    else:
        счёт[1] += 1
        print("Увы, вас победил компьютер :(")
    print(f"Побед игрока: {счёт[0]}, побед компьютера: {счёт[1]}")


while выбор := input("Ваш ход: "):
    rpsls(выбор)
