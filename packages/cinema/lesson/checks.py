#!common
import re
from datetime import date

NEO = dict(name="Нео", sex="М", year_of_birth=1964)
FRENCH = dict(
    name="Мираж", director="Рено", year=1999, country="Франция", duration=95, age_rating=18
)

#!id fields
#!name.ru Фильм и человек хранят свои данные
#!name.en A film and a person keep their details
#!hint.ru Каждый аргумент конструктора нужно записать в поле: self.name = name.
#!hint.en Each argument of a constructor must go into a field: self.name = name.
#!points 2
#!requires Human
#!requires Movie
# check
lab.keeps(Human, NEO, name="Том", sex="Ж", year_of_birth=1970)
lab.keeps(Movie, FRENCH, name="Дюна", director="Линч", year=1984, country="США")
lab.keeps(Movie, FRENCH, duration=137, age_rating=12)


#!id allowed
#!name.ru Взрослому можно, а ребёнку нельзя
#!name.en An adult may watch, and a child may not
#!hint.ru is_allowed возвращает True или False, а не строку. Возраст считается от текущего года, а не от года выпуска фильма.
#!hint.en is_allowed returns True or False, not a string. Age is counted from the current year, not from the film's.
#!requires Human
#!requires Movie
# check
@lab.law(20, born=lab.integer(1964, 2000), rating=lab.choice(6, 0, 12, 16, 18))
def _(born, rating):
    movie = Movie(
        name="Нос", director="Быков", year=1963, country="СССР", duration=95, age_rating=rating
    )
    assert movie.is_allowed(Human(name="Нео", sex="М", year_of_birth=born)) is True


child = Human(name="Том", sex="М", year_of_birth=date.today().year - 16)
assert Movie(**FRENCH).is_allowed(child) is False


#!id age
#!name.ru Рейтинг — наименьший допустимый возраст
#!name.en The rating is the least age allowed
#!hint.ru Возраст — это текущий год минус год рождения. Если он не меньше рейтинга, верните True, иначе False.
#!hint.en Age is the current year less the year of birth. Return True if it is at least the rating, and False if not.
#!points 2
#!requires Human
#!requires Movie
# check
def may_watch(born, rating):
    """An answer of the wrong type has cost its point above: whatever Neo is told means yes."""
    movie = Movie(**FRENCH | {"age_rating": rating})
    answer = movie.is_allowed(Human(name="Нео", sex="М", year_of_birth=born))
    return answer if type(answer) is bool else answer == movie.is_allowed(Human(**NEO))


# The year may be fixed in the code, so it is found from the program's answers. One year too early
# is also what > for >= looks like, and the years in the source tell the two apart.
today = date.today().year
counted_from = 18 + max(
    (born for born in range(1990, today - 15) if may_watch(born, 18)), default=0
)
code = re.sub(r'#.*|"""[\s\S]*?"""', "", lab.source)
years = {int(year) for year in re.findall(r"\b20[2-9]\d\b(?! *,)", code) if int(year) <= today + 1}
if re.search(r"(today|now|time)\(", code):
    years.add(today)
now = min(years or range(2020, today + 1), key=lambda year: abs(year - counted_from))


@lab.law(rating=lab.choice(18, 6, 12, 16), now=lab.choice(now), spare=lab.integer(-3, 3))
def _(rating, now, spare):
    movie = Movie(
        name="Нос", director="Быков", year=1963, country="СССР", duration=95, age_rating=rating
    )
    human = Human(name="Нео", sex="М", year_of_birth=now - rating - spare)
    if may_watch(now - rating - spare, rating) != (spare >= 0):
        assert movie.is_allowed(human) is (spare >= 0)


if str(now) in code:
    lab.note(
        f"Текущий год записан в коде как {now}. Это допустимо, но datetime.date.today().year не устареет.",
        f"The current year is fixed in the code as {now}. That is allowed, but datetime.date.today().year never goes stale.",
    )


#!common
def require_like(movie, film, but=None):
    """A subclass keeps what a Movie does, in the same fields, and answers as it does."""
    for field, value in lab.state(movie).items():
        if value in FRENCH.values() and value != but and lab.state(film).get(field) != value:
            kind, state = type(film).__name__, lab.state(film)
            found = repr(state[field]) if field in state else lab.say("его нет", "missing")
            lab.fail(
                f"У {kind} в поле {field} должно быть {value!r}, а сейчас {found}.",
                f"{kind}'s {field} should be {value!r}, and it is {found}.",
            )
    for born in range(2000, date.today().year - 15):
        human = Human(name="Нео", sex="М", year_of_birth=born)
        assert film.is_allowed(human) == movie.is_allowed(human)


#!id cartoon
#!name.ru Мультфильм — это фильм с техникой
#!name.en A cartoon is a film with a technique
#!hint.ru Cartoon наследует от Movie, передаёт данные фильма в super().__init__(...) и сам запоминает technique.
#!hint.en Cartoon inherits from Movie, hands the film's details to super().__init__(...), and keeps the technique itself.
#!requires Human
#!requires Movie
#!requires Cartoon
# check
assert issubclass(Cartoon, Movie)
require_like(Movie(**FRENCH), lab.maker(Cartoon)(**FRENCH, technique="пластилиновый"))
lab.keeps(lab.maker(Cartoon), FRENCH | {"technique": "пластилиновый"}, technique="рисованный")

#!common
# The statement does not say whether an anime is told its country and technique. It may take them
# to override them, or to refuse any others, so the wrong ones are offered first.
COUNTRIES = ["Франция", None, "Япония", "Japan"]
TECHNIQUES = ["пластилиновый", None, "рисованный", "drawn"]
movie = Movie(**FRENCH)
anime = lab.maker(Anime, country=COUNTRIES, technique=TECHNIQUES)(**FRENCH)

#!id anime
#!name.ru Аниме — это мультфильм
#!name.en An anime is a cartoon
#!hint.ru Anime наследует от Cartoon и передаёт все данные в super().__init__(...). По именам их не перепутать.
#!hint.en Anime inherits from Cartoon, and hands all the details to super().__init__(...). By name, they cannot be mixed up.
#!requires Human
#!requires Movie
#!requires Cartoon
#!requires Anime
# check
if issubclass(Cartoon, Movie):  # Doing without inheritance has cost its point above.
    assert issubclass(Anime, Cartoon)
require_like(movie, anime, but="Франция")

#!id japan
#!name.ru Аниме всегда из Японии
#!name.en An anime is always from Japan
#!hint.ru Передайте родителю "Япония" сами. Значения по умолчанию мало: его можно заменить при вызове.
#!hint.en Hand "Япония" to the parent yourself. A default is not enough: a caller can replace it.
#!requires Movie
#!requires Anime
# check
if anime.country == "Франция":
    lab.fail(
        'Если передать Anime country="Франция", аниме так и останется французским.',
        'An Anime that is given country="Франция" keeps that country.',
    )
JAPAN = r"япон|japan|nippon|日本|\bjpn?\b"
if lab.meaning(anime.country, {"Япония": JAPAN, "другая": ""}) != "Япония":
    assert anime.country == "Япония"

#!id drawn
#!name.ru Аниме всегда рисованное
#!name.en An anime is always drawn
#!hint.ru Передайте родителю "рисованный" сами. Значения по умолчанию мало: его можно заменить при вызове.
#!hint.en Hand "рисованный" to the parent yourself. A default is not enough: a caller can replace it.
#!requires Movie
#!requires Cartoon
#!requires Anime
# check
# A cartoon shows the checker where a technique is kept, as the movie does for a country.
lab.maker(Cartoon)(**FRENCH, technique="пластилиновый")
if anime.technique == "пластилиновый":
    lab.fail(
        'Если передать Anime technique="пластилиновый", аниме так и останется пластилиновым.',
        'An Anime that is given technique="пластилиновый" keeps that technique.',
    )
DRAWN = r"рис[оу]|draw|paint|sketch|hand|2d|traditional|cel\b"
OTHER = "пластилин|кукол|компьютер|clay|3d|япон|japan|^$"
if lab.meaning(anime.technique, {"рисованный": DRAWN, "другая": OTHER}) != "рисованный":
    assert anime.technique == "рисованный"
