from dataclasses import dataclass
from random import randint


class Human:
    __slots__ = ("__волосы", "__ногти", "анкета", "мужчина")

    def __init__(
        self, *, name: str, sex: str, year_of_birth: int, hair_length: int, nail_length: int
    ) -> None:
        self.анкета = f"{name}, {year_of_birth}"
        self.мужчина = sex == "M"
        self.__волосы = hair_length
        self.__ногти = {"было": nail_length, "мм": nail_length, "лак": "colorless"}

    def постричь(self) -> None:
        self.__волосы -= self.__волосы > 0

    def накрасить(self, лак: str) -> None:
        self.__ногти["мм"] -= self.__ногти["мм"] > 0
        self.__ногти["лак"] = лак


@dataclass
class Мастер:
    name: str
    sex: str
    year_of_birth: int


class Manicurist(Мастер):
    def do_job(self, клиент: Human) -> None:
        клиент.накрасить(("Red", "Purple", "Green")[randint(0, 2)])
        print("Готово!")


class Hairdresser(Мастер):
    def do_job(self, клиент: Human) -> None:
        клиент.постричь()


class Barber(Мастер):
    def do_job(self, клиент: Human) -> None:
        if not клиент.мужчина:
            raise ValueError
        клиент.постричь()


ольга = Human(name="Ольга", sex="F", year_of_birth=1995, hair_length=40, nail_length=6)
Hairdresser("Глеб", "M", 1985).do_job(ольга)
