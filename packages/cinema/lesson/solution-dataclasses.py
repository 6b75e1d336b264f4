import time
from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Human:
    name: str
    sex: str
    year_of_birth: int


@dataclass
class Movie:
    name: str
    director: str
    year: int
    country: str
    duration: int
    age_rating: int

    def is_allowed(self, human: Human) -> bool:
        return time.localtime().tm_year - human.year_of_birth >= self.age_rating


@dataclass
class Cartoon(Movie):
    technique: str


class Anime(Cartoon):
    """Takes a country, and refuses any but one."""

    def __init__(self, *args: Any, country: str = "Япония", **kwargs: Any) -> None:
        if country != "Япония":
            raise Exception("only Japan makes anime")
        super().__init__(*args, **kwargs, country="япония", technique="Рисованная")
