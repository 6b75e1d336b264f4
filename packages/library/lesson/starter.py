class Book:
    def __init__(self, name: str, author: str, year: int) -> None:
        raise NotImplementedError


class Library:
    def __init__(self, name: str) -> None:
        raise NotImplementedError

    def __add__(self, book: Book) -> "Library":
        raise NotImplementedError

    def __gt__(self, other: "Library") -> bool:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        raise NotImplementedError

    def __str__(self) -> str:
        raise NotImplementedError
