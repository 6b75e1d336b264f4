from typing import Any


class Human:
    def __init__(self, name: str, sex: str, year_of_birth: int) -> None:
        self.card = (name, sex, year_of_birth)


class Movie:
    def __init__(
        self, name: str, director: str, year: int, country: str, duration: int, age_rating: int
    ) -> None:
        self.details = [name, director, year, country.upper(), duration, age_rating]

    def is_allowed(self, human: Human) -> bool:
        return 2021 - human.card[2] >= self.details[5]


class Cartoon(Movie):
    def __init__(self, technique: str, *args: Any) -> None:
        super().__init__(*args)
        self.details.append(technique)


class Anime(Cartoon):
    def __init__(self, name: str, director: str, year: int, duration: int, age_rating: int) -> None:
        super().__init__("рисованный", name, director, year, "Япония", duration, age_rating)
