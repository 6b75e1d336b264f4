#!common
import re
from datetime import date
from inspect import signature
from itertools import product

FILM = dict(name="Мираж", director="Рено", year=1999, country="Франция", duration=95, age_rating=18)


def made(kind, details):
    """The statement does not show how a subclass is called, so it may take `*args`."""
    parameters = signature(kind).parameters
    ways = [each.kind.name for each in parameters.values()]
    if "VAR_POSITIONAL" not in ways or "VAR_KEYWORD" in ways:
        return kind(**details)
    first = list(parameters)[: ways.index("VAR_POSITIONAL")]
    rest = [name for name in details if name not in parameters]
    last = {name: details[name] for name in details if name not in first + rest}
    return kind(*(details[name] for name in first + rest if name in details), **last)


def anime():
    """It may ask for a country and a technique: to override them, or to refuse any others."""
    errors = []
    countries, techniques = ["Франция", None, "Япония", "Japan"], ["пластилиновый", None]
    for country, technique in product(countries, [*techniques, "рисованный", "drawn"]):
        details = FILM | {"country": country, "technique": technique}
        try:
            return made(Anime, {name: value for name, value in details.items() if value})
        except Exception as error:
            errors.append(error)
    raise min(errors, key=lambda error: "argument" in str(error))


def kept(film, parent, value):
    """What `film` has in the fields where `parent` has `value`, whatever they are called."""
    fields = [at for at, each in lab.state(parent).items() if str(each).lower() == value.lower()]
    state = lab.state(film)
    return ", ".join(repr(state.get(at)) for at in fields or state)


def require_movie(film, but=None):
    """A subclass keeps what a Movie would, and answers as it would."""
    kind, movie = type(film).__name__, Movie(**FILM)
    for at, value in lab.state(movie).items():
        if value not in FILM.values() or value == but:
            continue
        if at not in lab.state(film):
            lab.fail(
                f"У {kind} нет поля {at}, которое есть у Movie.",
                f"{kind} lacks Movie's field {at}.",
            )
        if (found := lab.state(film)[at]) != value:
            lab.fail(
                f"У {kind} в поле {at} должно быть {value!r}, а там {found!r}.",
                f"{kind}'s {at} should be {value!r}, and it is {found!r}.",
            )
    for born in range(2000, date.today().year - 15):
        human = Human(name="Нео", sex="М", year_of_birth=born)
        if film.is_allowed(human) != movie.is_allowed(human):
            lab.fail(
                f"При рейтинге 18 и годе рождения {born} {kind}.is_allowed отвечает не так, как Movie.",
                f"For a rating of 18 and someone born in {born}, {kind}.is_allowed differs from Movie's.",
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
neo = Human(name="Нео", sex="М", year_of_birth=1964)
movie = Movie(
    name="Мираж", director="Рено", year=1999, country="Франция", duration=95, age_rating=18
)

OTHER = dict(name="Дюна", director="Линч", year=1984, country="США", duration=137, age_rating=12)
for field in FILM:
    if lab.state(Movie(**FILM | {field: OTHER[field]})) == lab.state(movie):
        lab.fail(f"Movie не запоминает {field}.", f"Movie does not keep its {field}.")
for field, other in ("name", "Том"), ("year_of_birth", 1970), ("sex", "Ж"):
    try:
        human = Human(**dict(name="Нео", sex="М", year_of_birth=1964) | {field: other})
    except Exception:
        continue  # The statement shows only "М", so a program may refuse "Ж".
    if lab.state(human) == lab.state(neo):
        lab.fail(f"Human не запоминает {field}.", f"Human does not keep its {field}.")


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
assert Movie(**FILM).is_allowed(child) is False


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
    """An answer of the wrong type has cost its point above."""
    human = Human(name="Нео", sex="М", year_of_birth=born)
    return Movie(**FILM | {"age_rating": rating}).is_allowed(human) in (True, "True")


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
cartoon = made(Cartoon, FILM | {"technique": "пластилиновый"})
require_movie(cartoon)
if lab.state(cartoon) == lab.state(made(Cartoon, FILM | {"technique": "рисованный"})):
    lab.fail("Cartoon не запоминает technique.", "Cartoon does not keep its technique.")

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
assert issubclass(Anime, Cartoon)
require_movie(anime(), but="Франция")

#!id japan
#!name.ru Аниме всегда из Японии
#!name.en An anime is always from Japan
#!hint.ru Передайте родителю "Япония" сами. Значения по умолчанию мало: его можно заменить при вызове.
#!hint.en Hand "Япония" to the parent yourself. A default is not enough: a caller can replace it.
#!requires Movie
#!requires Anime
# check
country = kept(anime(), Movie(**FILM), "Франция")
if not re.search(r"япон|japan|nippon|日本|\bjpn?\b", country.lower()):
    lab.fail(
        f"Страна аниме — {country}, а должна быть Япония, что бы ни передали конструктору.",
        f"An anime's country is {country}, but it must be Japan, whatever the constructor is given.",
    )

#!id drawn
#!name.ru Аниме всегда рисованное
#!name.en An anime is always drawn
#!hint.ru Передайте родителю "рисованный" сами. Значения по умолчанию мало: его можно заменить при вызове.
#!hint.en Hand "рисованный" to the parent yourself. A default is not enough: a caller can replace it.
#!requires Cartoon
#!requires Anime
# check
technique = kept(anime(), made(Cartoon, FILM | {"technique": "пластилиновый"}), "пластилиновый")
if not re.search(r"рис[оу]|draw|paint|sketch|hand|2d|traditional|cel\b", technique.lower()):
    if re.search("пластилин|кукол|компьютер|clay|3d|япон|japan|none|^[^']|''", technique.lower()):
        lab.fail(
            f"Техника аниме — {technique}, а должна быть «рисованный», что бы ни передали конструктору.",
            f"An anime's technique is {technique}, but it must be drawn, whatever the constructor is given.",
        )
    lab.unchecked(
        f"Непонятно, значит ли техника {technique} «рисованный».",
        f"It is not clear whether the technique {technique} means drawn.",
    )
