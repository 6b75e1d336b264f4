"""The player is "I", each result has its own words, and the difference is shown."""

from random import randint as бросок

ИМЕНА = ("камень", "Спок", "бумага", "ящерица", "ножницы")


def name_to_number(name: str) -> int:
    if name not in ИМЕНА:
        print("Ошибка!")
        return -1
    return ИМЕНА.index(name)


def number_to_name(number: int) -> str:
    return ИМЕНА[number]


def rpsls(name: str) -> None:
    номер = бросок(0, 4)
    разность = (номер - name_to_number(name)) % 5
    print(f"\nУ меня {name}, у ЭВМ {number_to_name(номер)}")
    итоги = ["победителя нет", "выиграла ЭВМ", "результат: поражение", "я выиграл", "моя победа"]
    print(f"Разность {разность}: {итоги[разность]}")
