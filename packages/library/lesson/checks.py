#!common
BOOK = lab.tuple_of(lab.choice("Стихи", "Сказки", "Письма"), lab.choice("Пушкин", "Блок"))


def library_of(books, name="Городская", year=2000):
    library = Library(name=name)
    for title, author in books:
        library = library + Book(name=title, author=author, year=year)
    return library


#!id add
#!name.ru + даёт новую библиотеку, а старую не меняет
#!name.en + makes a new library and leaves the old one alone
#!hint.ru __add__ должен вернуть новую библиотеку со своим списком книг: append меняет старый список.
#!hint.en __add__ must return a new library with a list of its own: append changes the old list.
#!points 2
#!requires Library
# check
@lab.law(10, books=lab.list_of(BOOK, 0, 4))
def _(books):
    library = library_of(books)
    old_library_before = str(library)
    larger = library + Book(name="Стихи", author="Пушкин", year=1826)
    assert type(larger) is Library
    old_library_after = str(library)
    assert old_library_after == old_library_before
    assert larger is not library


#!id separate
#!name.ru У каждой библиотеки свои книги
#!name.en Each library has its own books
#!hint.ru Список в books=[] или в теле класса один на все библиотеки. Создавайте новый внутри __init__.
#!hint.en A list in books=[] or in the class's body is one for all libraries. Make a new one inside __init__.
#!requires Library
# check
other = Library(name="Школьная")
other_before = str(other)
library = Library(name="Городская")
library += Book(name="Нос", author="Гоголь", year=1836)
other_after = str(other)
assert other_after == other_before

for default in getattr(Library.__init__, "__defaults__", None) or ():
    if isinstance(default, list | dict | set):
        lab.note(
            "Изменяемое значение по умолчанию в __init__ одно на все вызовы. Надёжнее None или ().",
            "A mutable default in __init__ is shared by all calls. None or () is safer.",
        )


#!id printing
#!name.ru Печать: название и число книг
#!name.en Printing: the name and the number of books
#!hint.ru __str__ возвращает строку вида «Городская (число книг: 2)». Считается каждый экземпляр, а + сохраняет название.
#!hint.en __str__ returns a string like "Городская (число книг: 2)". Every copy counts, and + keeps the name.
#!points 2
#!requires Library
# check
def letters(text):
    return "".join(text.lower().split())


@lab.law(20, name=lab.choice("Городская", "Библиотека МФТИ"), books=lab.list_of(BOOK, 0, 12))
def _(name, books):
    library = library_of(books, name)
    expected = f"{name} (число книг: {len(books)})"
    if letters(str(library)) != letters(expected):
        assert str(library) == expected


#!id greater
#!name.ru Больше та, где больше книг
#!name.en The one with more books is greater
#!hint.ru __gt__ возвращает True или False и сравнивает число экземпляров. Если их поровну, ответ False.
#!hint.en __gt__ returns True or False, and compares the numbers of copies. With as many in each, it is False.
#!points 2
#!requires Library
# check
@lab.law(ours=lab.list_of(BOOK, 0, 12), theirs=lab.list_of(BOOK, 0, 12))
def _(ours, theirs):
    a, b = library_of(ours), library_of(theirs, "Школьная")
    assert (a > b) is (len(ours) > len(theirs))
    assert (b > a) is (len(theirs) > len(ours))


#!id equal
#!name.ru Равны библиотеки с одними и теми же книгами
#!name.en Libraries with the same books are equal
#!hint.ru __eq__ возвращает True или False. Сравнивайте название и автора каждой книги, а не число книг и не названия библиотек.
#!hint.en __eq__ returns True or False. Compare each book's name and author, not the number of books or the libraries' names.
#!points 2
#!requires Library
# check
pair = [library_of([("Нос", "Гоголь")]) for _ in range(2)]
shown = [str(each) for each in pair]
answers = [pair[0] == pair[1], pair[0] == pair[1]]
if answers[0] != answers[1] or shown != [str(each) for each in pair]:
    lab.fail(
        "Сравнение a == b меняет сами библиотеки. Удаляйте книги из копии списка.",
        "Comparing a == b changes the libraries themselves. Remove books from a copy of the list.",
    )


@lab.law(ours=lab.list_of(BOOK, 0, 1), theirs=lab.list_of(BOOK, 0, 1))
def _(ours, theirs):
    a, b = library_of(ours), library_of(theirs, "Школьная")
    assert (a == b) is (ours == theirs)
    assert (b == a) is (ours == theirs)


mixed_up = library_of([("Стихи", "Блок"), ("Сказки", "Пушкин")])
assert (library_of([("Стихи", "Пушкин"), ("Сказки", "Блок")]) == mixed_up) is False


#!id year
#!name.ru Год издания на равенство не влияет
#!name.en The year plays no part in equality
#!hint.ru Две книги одинаковы, если совпали название и автор, даже когда это разные объекты с разным годом.
#!hint.en Two books are the same if their names and authors match, even as separate objects with different years.
#!requires Library
# check
old = Library(name="Городская") + Book(name="Нос", author="Гоголь", year=1836)
new = Library(name="Городская") + Book(name="Нос", author="Гоголь", year=2015)
assert (old == new) is True

a = library_of([("Нос", "Гоголь")], year=1836) + Book(name="Вий", author="Гоголь", year=1900)
b = library_of([("Нос", "Гоголь")], year=2015) + Book(name="Вий", author="Гоголь", year=1900)
assert (a == b) is True


#!id order
#!name.ru Порядок книг на равенство не влияет
#!name.en The books' order plays no part in equality
#!hint.ru Списки равны только при одном порядке. Сравните отсортированные пары (название, автор).
#!hint.en Lists are equal only in the same order. Compare sorted (name, author) pairs.
#!requires Library
# check
@lab.law(30, books=lab.list_of(BOOK, 0, 5))
def _(books):
    a, b = library_of(books), library_of(books[1:] + books[:1])
    assert (a == b) is True


#!id copies
#!name.ru В равных библиотеках экземпляров поровну
#!name.en Equal libraries have as many copies of each book
#!hint.ru set и in не замечают повторов. Важно, сколько экземпляров у каждой книги.
#!hint.en set and in do not see repeats. It matters how many copies each book has.
#!requires Library
# check
@lab.law(30, books=lab.list_of(BOOK, 1, 4))
def _(books):
    a, b = library_of([*books, books[0]]), library_of([*books, books[-1]])
    assert (a == library_of(books)) is False
    assert (library_of(books) == a) is False
    assert (a == b) is (books[0] == books[-1])
