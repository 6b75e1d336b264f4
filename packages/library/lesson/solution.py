from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Book:
    """Editions of a book are the same book, so the year is not compared."""

    name: str
    author: str
    year: int = field(compare=False)


class Library:
    def __init__(self, name: str, books: Iterable[Book] = ()) -> None:
        self.name = name
        self.books = list(books)

    def __add__(self, book: Book) -> "Library":
        return Library(self.name, [*self.books, book])

    def __gt__(self, other: "Library") -> bool:
        return len(self.books) > len(other.books)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Library):
            return NotImplemented
        return Counter(self.books) == Counter(other.books)

    def __str__(self) -> str:
        return f"{self.name} (число книг: {len(self.books)})"
