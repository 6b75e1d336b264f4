from datetime import date


class Human:
    def __init__(self, name: str, sex: str, year_of_birth: int) -> None:
        self.name = name
        self.sex = sex
        self.year_of_birth = year_of_birth

    @property
    def age(self) -> int:
        return date.today().year - self.year_of_birth


class Movie:
    def __init__(
        self, name: str, director: str, year: int, country: str, duration: int, age_rating: int
    ) -> None:
        self.name = name
        self.director = director
        self.year = year
        self.country = country
        self.duration = duration
        self.age_rating = age_rating

    def is_allowed(self, human: Human) -> bool:
        return human.age >= self.age_rating


class Cartoon(Movie):
    def __init__(
        self,
        name: str,
        director: str,
        year: int,
        country: str,
        duration: int,
        age_rating: int,
        technique: str,
    ) -> None:
        super().__init__(name, director, year, country, duration, age_rating)
        self.technique = technique


class Anime(Cartoon):
    """Always drawn and always from Japan, so it is asked for neither."""

    def __init__(self, name: str, director: str, year: int, duration: int, age_rating: int) -> None:
        super().__init__(name, director, year, "Япония", duration, age_rating, "рисованный")
