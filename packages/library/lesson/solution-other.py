from collections import namedtuple
from copy import deepcopy

Book = namedtuple("Book", "author year name")


class Library:
    __slots__ = ("__вывеска", "__полки")

    def __init__(self, *, name: str) -> None:
        self.__вывеска = name
        self.__полки: dict[tuple[str, str], int] = {}

    def __iadd__(self, книга: Book) -> "Library":
        полка = книга.author, книга.name
        self.__полки[полка] = self.__полки.get(полка, 0) + 1
        return self

    def __add__(self, книга: Book) -> "Library":
        return deepcopy(self).__iadd__(книга)

    def __len__(self) -> int:
        return sum(self.__полки.values())

    def __lt__(self, другая: "Library") -> bool:
        return len(self) < len(другая)

    def __eq__(self, другая: object) -> bool:
        return isinstance(другая, Library) and self.__полки == другая.__полки

    def __repr__(self) -> str:
        return f"«{self.__вывеска}», {len(self)} экз."


print(Library(name="Сельская") + Book(name="Вий", author="Гоголь", year=1835))
