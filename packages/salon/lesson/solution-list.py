import random


class Human:
    def __init__(
        self, name: str, sex: str, year_of_birth: int, hair_length: int = 0, nail_length: int = 0
    ) -> None:
        self.card = (name, sex, year_of_birth)
        self.lengths = [hair_length, nail_length]
        self.earlier_polishes = []
        self.polish = "бесцветный"

    def shorten(self, index: int) -> None:
        if self.lengths[index] > 1:
            self.lengths[index] -= 1


class Manicurist(Human):
    def do_job(self, human: Human) -> None:
        human.shorten(1)
        human.polish = random.choice(["красный", "фиолетовый", "зелёный"])
        human.earlier_polishes.append(human.polish)


class Hairdresser(Human):
    def do_job(self, human: Human) -> None:
        human.shorten(0)


class Barber(Hairdresser):
    def do_job(self, human: Human) -> None:
        if human.card[1] != "M":
            raise ValueError("Барбер стрижёт только мужчин")
        super().do_job(human)
