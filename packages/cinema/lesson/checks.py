#!common
import contextlib
import inspect
import re

FILM = dict(name="Мираж", director="Рено", year=1999, country="Франция", duration=95, age_rating=12)
CARTOON = FILM | {"technique": "пластилиновый"}
# Only Movie's parameters have stated names. A subclass's are told by these parts of a name.
STEMS = {
    "name": "name|title|назв|имя|nazv",
    "director": "dir|реж|re[zj]h?is",
    "year": "year|год|god",
    "country": "countr|стран|stran",
    "duration": "dur|len|time|продолж|длит|dlit|minut",
    "age_rating": "rating|(?<![a-z])age|рейт|возр|vozr",
    "technique": "te[ck]?h|style|type|method|anim|техн",
}


def build(kind, details):
    """Gives a constructor those of the details that it asks for, in whatever way it asks."""
    parameters = inspect.signature(kind).parameters
    ways = {each.kind for each in parameters.values()}
    named, rest, unknown = {}, dict(details), []
    taken = set(STEMS) & set(parameters)
    for name, each in parameters.items():
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            continue
        meant = (field for field in STEMS if field not in taken and re.search(STEMS[field], name))
        field = name if name in STEMS else next(meant, None)
        taken.add(field)
        if field in rest:
            named[name] = rest.pop(field)
        elif field is None and each.default is each.empty:
            # If the film's own details all have a place, this is the technique or an extra.
            named[name] = details.get("technique", "рисованный")
            unknown.append(name)
    if unknown:
        rest.pop("technique", None)

    def call():
        if inspect.Parameter.VAR_KEYWORD in ways:
            return kind(**named, **rest)
        if inspect.Parameter.VAR_POSITIONAL in ways:
            last = {n: named.pop(n) for n, e in parameters.items() if e.kind is e.KEYWORD_ONLY}
            return kind(*named.values(), *rest.values(), **last)
        return kind(**named)

    if not unknown:
        return call()
    unplaced = set(rest) - ({"country"} if kind.__name__ == "Anime" else set())
    if not unplaced or ways & {inspect.Parameter.VAR_KEYWORD, inspect.Parameter.VAR_POSITIONAL}:
        with contextlib.suppress(Exception):
            return call()
    lab.unchecked(
        f"Непонятно, что передать в параметр {unknown[0]} класса {kind.__name__}. Назовите параметры, как у Movie, а технику — technique.",
        f"It is not clear what to pass as {kind.__name__}'s parameter {unknown[0]}. Name the parameters as in Movie, and the technique technique.",
    )


def anime(**changes):
    """Offered another country and technique first: it may override them, or refuse them."""
    offers = [("Франция", "пластилиновый"), ("Япония", "рисованный"), ("Japan", "drawn")]
    offers += [(None, "пластилиновый"), ("Франция", None), (None, None)]
    errors = []
    for country, technique in offers:
        details = CARTOON | {"country": country, "technique": technique} | changes
        try:
            return build(Anime, {key: each for key, each in details.items() if each is not None})
        except Exception as error:
            errors.append(error)
    raise errors[0 if "**" not in str(inspect.signature(Anime)) else -1]


def places(kind, details, field):
    """Where a class keeps one of its arguments: what changes when only that argument does."""
    given = details[field]
    other = {"technique": "рисованный", "country": "Италия", "age_rating": 16}.get(field)
    other = other or (given + 1 if isinstance(given, int) else given + "а")
    first, again, second = (
        lab.state(build(kind, details | {field: v})) for v in (given, given, other)
    )
    found = [at for at in first if first[at] == again.get(at) != second.get(at)]
    if not found:
        lab.fail(
            f"{kind.__name__} не запоминает {field}.", f"{kind.__name__} does not keep its {field}."
        )
    exact = [at for at in found if first[at] == given] or found
    return [at for at in exact if "._" not in f".{at}"] or exact


def require_film(film, fields):
    """A subclass keeps what a Movie would, in the same places."""
    kind, kept, expected = type(film).__name__, lab.state(film), lab.state(Movie(**FILM))
    for field in fields:
        at = places(Movie, FILM, field)[0]
        if at not in kept:
            lab.fail(
                f"У {kind} нет поля {at}. Похоже, его __init__ не вызывает super().__init__(...).",
                f"{kind} has no field {at}. It seems that its __init__ does not call super().__init__(...).",
            )
        if kept[at] != expected[at]:
            lab.fail(
                f"{kind} получил {field}={FILM[field]!r}, а в поле {at} оказалось {kept[at]!r}. Проверьте порядок аргументов.",
                f"{kind} was given {field}={FILM[field]!r}, but its {at} is {kept[at]!r}. Check the order of the arguments.",
            )


def require_parent(kind, parent):
    if not issubclass(kind, parent):
        kind, parent = kind.__name__, parent.__name__
        lab.fail(
            f"{kind} — частный случай {parent}, поэтому он должен наследовать: class {kind}({parent}).",
            f"{kind} is a kind of {parent}, so it must inherit: class {kind}({parent}).",
        )


def viewer(born):
    return Human(name="Нео", sex="М", year_of_birth=born)


def movie(rating, year=1999):
    return Movie(
        name="Мираж", director="Рено", year=year, country="США", duration=95, age_rating=rating
    )


#!id fields
#!name.ru Фильм и человек хранят свои данные
#!name.en A film and a person keep their details
#!hint.ru Каждый аргумент конструктора нужно записать в поле: self.name = name.
#!hint.en Each argument of a constructor must go into a field: self.name = name.
#!requires Movie
# check
Movie(name="Мираж", director="Рено", year=1999, country="США", duration=95, age_rating=12)
for field in FILM:
    places(Movie, FILM, field)
if "нео" not in str(lab.state(viewer(1964))).lower():
    lab.fail("Human не запоминает name.", "Human does not keep its name.")
# Only "М" is shown in the course's statement, so a program may refuse other spellings.
for sex in "Ж", "F":
    try:
        woman = Human(name="Нео", sex=sex, year_of_birth=1964)
    except Exception:
        continue
    if lab.state(woman) == lab.state(viewer(1964)):
        lab.fail("Human не запоминает sex.", "Human does not keep its sex.")
    break


#!id allowed
#!name.ru Взрослому фильм разрешён
#!name.en An adult may watch
#!hint.ru is_allowed возвращает True или False, а не строку. Возраст считается от текущего года, а не от года выпуска фильма.
#!hint.en is_allowed returns True or False, not a string. Age is counted from the current year, not from the film's.
#!requires Movie
# check
@lab.law(20, born=lab.integer(1940, 2000), rating=lab.choice(6, 0, 12, 16, 18))
def _(born, rating):
    assert movie(rating, year=1963).is_allowed(viewer(born)) is True


#!id age
#!name.ru Рейтинг — наименьший допустимый возраст
#!name.en The rating is the least age allowed
#!hint.ru Возраст — это текущий год минус год рождения. Если он не меньше рейтинга, верните True, иначе False.
#!hint.en Age is the current year less the year of birth. Return True if it is at least the rating, and False if not.
#!points 3
#!requires Movie
# check
import ast
from datetime import date

# The year may be the real one or be fixed in the code, so it is found from the program's answers.
today = date.today().year
youngest = 1939
while youngest < today and movie(18).is_allowed(viewer(youngest + 1)):
    youngest += 1
counted_from = youngest + 18

# A year too early is also what > in place of >= looks like. The source tells the two apart.
nodes = list(ast.walk(ast.parse(lab.source)))
demo = {
    part
    for node in nodes
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in lab.classes
    for part in ast.walk(node)
}
literals = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in demo]
meant = {int(each) for each in re.findall(r"\b2\d{3}\b", str(literals))}
meant &= set(range(2023, today + 2))
has_clock = re.search(r"(import|from)\b.*\b(datetime|time)\b", lab.source)
if has_clock:
    meant.add(today)
if counted_from not in (meant or range(2023, today + 1)):
    counted_from = min(meant or {2023, today}, key=lambda each: abs(each - counted_from))
elif counted_from != today or not has_clock:
    lab.note(
        f"Текущий год записан в коде как {counted_from}. Это допустимо, но datetime.date.today().year не устареет.",
        f"The current year is fixed in the code as {counted_from}. That is allowed, but datetime.date.today().year never goes stale.",
    )


@lab.law(rating=lab.choice(18, 6, 12, 16), now=lab.choice(counted_from), spare=lab.integer(-3, 3))
def _(rating, now, spare):
    age = rating + spare
    assert movie(rating).is_allowed(viewer(born=now - age)) is (age >= rating)


#!id cartoon
#!name.ru Мультфильм — это фильм с техникой
#!name.en A cartoon is a film with a technique
#!hint.ru Конструктор Cartoon передаёт данные фильма в super().__init__(...) и сам запоминает technique.
#!hint.en Cartoon's constructor hands the film's details to super().__init__(...), and keeps the technique itself.
#!points 2
#!requires Movie
#!requires Cartoon
# check
require_parent(Cartoon, Movie)
require_film(build(Cartoon, CARTOON), FILM)
places(Cartoon, CARTOON, "technique")
cartoon = build(Cartoon, CARTOON | {"age_rating": 18})
for born in range(1990, 2023):
    assert cartoon.is_allowed(viewer(born)) == movie(18).is_allowed(viewer(born))


#!id anime
#!name.ru Аниме — это мультфильм
#!name.en An anime is a cartoon
#!hint.ru Конструктор Anime передаёт все данные в super().__init__(...). По именам их не перепутать.
#!hint.en Anime's constructor hands all the details to super().__init__(...). By name, they cannot be mixed up.
#!requires Movie
#!requires Cartoon
#!requires Anime
# check
require_parent(Anime, Cartoon)
require_film(anime(), [field for field in FILM if field != "country"])
film = anime(age_rating=18)
for born in range(1990, 2023):
    assert film.is_allowed(viewer(born)) == movie(18).is_allowed(viewer(born))


#!id japan
#!name.ru Аниме всегда из Японии
#!name.en An anime is always from Japan
#!hint.ru Передайте родителю "Япония" сами. Значения по умолчанию мало: его можно заменить при вызове.
#!hint.en Hand "Япония" to the parent yourself. A default is not enough: a caller can replace it.
#!requires Movie
#!requires Anime
# check
at = places(Movie, FILM, "country")[0]
country = lab.state(anime()).get(at)
if not re.search("япон|japan|nippon|日本|^jpn?$", str(country).lower()):
    lab.fail(
        f"В поле {at} у аниме оказалось {country!r}, а должна быть Япония, что бы ни передали конструктору.",
        f"An anime's {at} is {country!r}, but it must be Japan, whatever the constructor is given.",
    )


#!id drawn
#!name.ru Аниме всегда рисованное
#!name.en An anime is always drawn
#!hint.ru Передайте родителю "рисованный" сами. Значения по умолчанию мало: его можно заменить при вызове.
#!hint.en Hand "рисованный" to the parent yourself. A default is not enough: a caller can replace it.
#!requires Cartoon
#!requires Anime
# check
at = places(Cartoon, CARTOON, "technique")[0]
technique = lab.state(anime()).get(at)
word = technique.lower() if isinstance(technique, str) else ""
if not re.search("рис[оу]|draw|paint|sketch|hand|2d|traditional|cel\\b", word):
    if not word or re.search("пластилин|кукол|компьютер|clay|plasticine|3d|япон|japan", word):
        lab.fail(
            f"В поле {at} у аниме оказалось {technique!r}, а должно быть «рисованный», что бы ни передали конструктору.",
            f"An anime's {at} is {technique!r}, but it must be drawn, whatever the constructor is given.",
        )
    lab.unchecked(
        f"Непонятно, значит ли техника {technique!r} «рисованный». Напишите «рисованный» или drawn.",
        f'It is not clear whether the technique {technique!r} means drawn. Write "рисованный" or "drawn".',
    )
