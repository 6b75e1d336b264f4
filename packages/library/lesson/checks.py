#!common
import re
from contextlib import suppress
from copy import copy

nose = Book(name="Нос", author="Гоголь", year=1836)
viy = Book(name="Вий", author="Гоголь", year=1835)


def looks(library):
    """How it prints or, if that tells nothing of its books, what it keeps."""
    with suppress(Exception):
        if re.search(r"\d|Нос", re.sub("<.*>", "", str(library))):
            return str(library)
    return lab.state(library)


#!id separate
#!name.ru У каждой библиотеки свои книги
#!name.en Each library has its own books
#!hint.ru Список в books=[] или в теле класса один на все библиотеки. Создавайте новый внутри __init__.
#!hint.en A list in books=[] or in the class's body is one for all libraries. Make a new one inside __init__.
#!requires Library
# check
school = Library(name="Школьная")
city = Library(name="Городская")
before = looks(school)
city += nose
if looks(school) != before:
    assert str(school) == "Школьная (число книг: 0)"

for default in getattr(Library.__init__, "__defaults__", None) or ():
    if isinstance(default, list | dict | set):
        lab.note(
            "Изменяемое значение по умолчанию в __init__ одно на все вызовы. Надёжнее None или ().",
            "A mutable default in __init__ is shared by all calls. None or () is safer.",
        )


#!common
def unshare(field, shared, init):
    def __init__(self, *args, **kwargs):
        init(self, *args, **kwargs)
        if getattr(self, field) is shared:
            setattr(self, field, copy(shared))

    shared.clear()
    Library.__init__ = __init__


# Books that all libraries share have cost their point above. From here on each has its own.
with suppress(Exception):
    one, another = Library(name="Одна"), Library(name="Другая")
    held = {field: getattr(another, field) for field in dir(another) if field[:2] != "__"}
    sizes = {
        field: len(held[field]) for field in held if isinstance(held[field], list | dict | set)
    }
    one += nose
    for field in sizes:
        if len(held[field]) != sizes[field]:
            unshare(field, held[field], Library.__init__)

#!id add
#!name.ru С книгой получается новая библиотека, а старая не меняется
#!name.en Adding a book makes a new library and leaves the old one alone
#!hint.ru __add__ должен вернуть новую библиотеку со своим списком книг: append меняет старый список.
#!hint.en __add__ must return a new library with a list of its own: append changes the old list.
#!points 2
#!requires Library
# check
city = Library(name="Городская") + nose
assert type(city) is Library
before = looks(city)
larger = city + viy
if looks(city) != before:
    assert str(city) == "Городская (число книг: 1)"
assert larger is not city


#!id printing
#!name.ru Библиотека печатается понятно
#!name.en A library prints readably
#!hint.ru __str__ возвращает строку, например «Городская (число книг: 2)». Считается каждый экземпляр, а + сохраняет название.
#!hint.en __str__ returns a string such as "Городская (число книг: 2)". Every copy counts, and + keeps the name.
#!points 2
#!requires Library
# check
def tells(library, name, count):
    """Any wording will do that has the name, and no wrong count in place of a list of the books."""
    text = str(library)
    numbers = re.findall(r"\b\d{1,3}\b", text)
    return name.lower() in text.lower() and (not numbers or str(count) in numbers or "Нос" in text)


school = Library(name="Школьная")
if not tells(school, "Школьная", 0):
    assert str(school) == "Школьная (число книг: 0)"
city = Library(name="Городская") + nose + viy + nose
if not tells(city, "Городская", 3):
    assert str(city) == "Городская (число книг: 3)"
if "3" not in str(city) and "Нос" not in str(city):
    lab.note(
        "Библиотека печатается без числа книг. Это допустимо, но с ним было бы понятнее.",
        "A library prints without its number of books. That is allowed, but it would tell more.",
    )

#!id greater
#!name.ru Больше та, где больше книг
#!name.en The one with more books is greater
#!hint.ru __gt__ возвращает True или False и сравнивает число экземпляров. Если их поровну, ответ False.
#!hint.en __gt__ returns True or False, and compares the numbers of copies. With as many in each, it is False.
#!points 2
#!requires Library
# check
empty = Library(name="Школьная")
one = Library(name="Сельская") + nose
assert (one > empty) is True
assert (empty > one) is False
assert (one > Library(name="Городская") + viy) is False
assert (Library(name="Городская") + viy > one) is False
assert (Library(name="Городская") + viy + viy > one) is True
ten = sum([viy] * 10, Library(name="Городская"))
assert (ten > Library(name="Школьная") + nose + viy) is True

#!id equal
#!name.ru Равны библиотеки с одними и теми же книгами
#!name.en Libraries with the same books are equal
#!hint.ru __eq__ возвращает True или False. Сравнивайте название и автора каждой книги, а не число книг и не названия библиотек.
#!hint.en __eq__ returns True or False. Compare each book's name and author, not the number of books or the libraries' names.
#!points 2
#!requires Library
# check
city = Library(name="Городская") + Book(name="Нос", author="Гоголь", year=1836)
school = Library(name="Школьная") + Book(name="Нос", author="Гоголь", year=1836)
assert (city == school) is True
assert (school == city) is True
assert (Library(name="Сельская") == Library(name="Школьная")) is True
assert (city == Library(name="Городская")) is False
assert (Library(name="Городская") == city) is False
assert (city == Library(name="Городская") + Book(name="Вий", author="Гоголь", year=1836)) is False
assert (city == Library(name="Городская") + Book(name="Нос", author="Блок", year=1836)) is False

city += Book(name="Стихи", author="Блок", year=1836)
mixed_up = Library(name="Городская") + Book(name="Нос", author="Блок", year=1836)
mixed_up += Book(name="Стихи", author="Гоголь", year=1836)
assert (city == mixed_up) is False
assert (city == school + Book(name="Сказки", author="Блок", year=1836)) is False

#!id year
#!name.ru Год издания на равенство не влияет
#!name.en The year plays no part in equality
#!hint.ru Две книги одинаковы, если совпали название и автор, даже когда это разные объекты с разным годом.
#!hint.en Two books are the same if their names and authors match, even as separate objects with different years.
#!requires Library
# check
reprint = Book(name="Нос", author="Гоголь", year=2015)
assert (Library(name="Городская") + nose == Library(name="Городская") + reprint) is True

older = Book(name="Вий", author="Гоголь", year=1900)
city = Library(name="Городская") + nose + older
assert (city == Library(name="Городская") + reprint + older) is True

#!id order
#!name.ru Порядок книг на равенство не влияет
#!name.en The books' order plays no part in equality
#!hint.ru Списки равны только при одном порядке. Сравните отсортированные пары (название, автор).
#!hint.en Lists are equal only in the same order. Compare sorted (name, author) pairs.
#!requires Library
# check
assert (Library(name="Городская") + nose + viy == Library(name="Городская") + viy + nose) is True

a = Book(name="Стихи", author="Блок", year=1910)
b = Book(name="Стихи", author="Пушкин", year=1910)
assert (Library(name="Городская") + a + b + a == Library(name="Городская") + b + a + a) is True

#!id copies
#!name.ru В равных библиотеках экземпляров поровну
#!name.en Equal libraries have as many copies of each book
#!hint.ru set и in не замечают повторов. Важно, сколько экземпляров у каждой книги.
#!hint.en set and in do not see repeats. It matters how many copies each book has.
#!requires Library
# check
assert (Library(name="Городская") + nose + nose == Library(name="Городская") + nose) is False
assert (Library(name="Городская") + nose == Library(name="Городская") + nose + nose) is False
city = Library(name="Городская") + nose + nose + viy
assert (city == Library(name="Городская") + nose + viy + viy) is False
