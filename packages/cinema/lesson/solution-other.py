from typing import Any, NamedTuple

NOW = 2025


class Human(NamedTuple):
    year_of_birth: int
    sex: str
    name: str


class Movie:
    def __init__(self, **about: Any) -> None:
        self.__about = about

    def is_allowed(self, viewer: Human) -> bool:
        return viewer.year_of_birth + self.__about["age_rating"] <= NOW


class Cartoon(Movie):
    def __init__(self, technique: str, **about: Any) -> None:
        Movie.__init__(self, **about)
        self._how = technique


class Anime(Cartoon):
    """Takes a country and a technique, and overrides both."""

    def __init__(self, country: str, technique: str, **about: Any) -> None:
        super().__init__("hand-drawn", country="Japan", **about)


print(Cartoon("кукольный", age_rating=6).is_allowed(Human(2001, "Ж", "Оля")))
