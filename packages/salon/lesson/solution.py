import random

POLISHES = ["красный", "фиолетовый", "зелёный"]


class Human:
    def __init__(
        self, name: str, sex: str, year_of_birth: int, hair_length: int = 0, nail_length: int = 0
    ) -> None:
        self.name = name
        self.sex = sex
        self.year_of_birth = year_of_birth
        self.hair_length = hair_length
        self.nail_length = nail_length
        self.nail_color = "бесцветный"


class Manicurist(Human):
    def do_job(self, human: Human) -> None:
        human.nail_length = max(0, human.nail_length - 1)
        human.nail_color = random.choice(POLISHES)


class Hairdresser(Human):
    def do_job(self, human: Human) -> None:
        human.hair_length = max(0, human.hair_length - 1)


class Barber(Hairdresser):
    def do_job(self, human: Human) -> None:
        if human.sex != "M":
            raise ValueError("a barber serves only men")
        super().do_job(human)
