class Human:
    def __init__(self, name: str, sex: str, year_of_birth: int) -> None:
        raise NotImplementedError


class Movie:
    def __init__(
        self, name: str, director: str, year: int, country: str, duration: int, age_rating: int
    ) -> None:
        raise NotImplementedError

    def is_allowed(self, human: Human) -> bool:
        raise NotImplementedError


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
        raise NotImplementedError


class Anime(Cartoon):
    def __init__(self, name: str, director: str, year: int, duration: int, age_rating: int) -> None:
        raise NotImplementedError
