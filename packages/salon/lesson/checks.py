#!common
import contextlib
import inspect
import re

WORKERS = [name for name in ("Manicurist", "Hairdresser", "Barber") if name in globals()]
LENGTH, SEX = lab.choice(5, 1, 0, 2, 30), lab.choice("M", "F")
POLISHES = {
    "красный": r"красн|\bred\b",
    "фиолетовый": "фиолет|violet|purple",
    "зелёный": "зел[её]н|green",
}
COLOURLESS = r"бе[сз]|прозрач|натурал|нет|colou?rless|transparent|clear|natural|plain|^(no|un|$)"
OTHER_COLOURS = (
    "син|голуб|ж[её]лт|роз|ч[её]рн|бел|оранж|коричн|blue|yellow|pink|black|white|orange|brown"
)


def given_a_year(kind):
    return lambda year_of_birth, **rest: kind(age=2023 - year_of_birth, **rest)


# A person may be given an age in place of a year of birth: the course's statement has both.
takes = inspect.signature(Human).parameters
if "age" in takes and "year_of_birth" not in takes:
    for name in ["Human", *WORKERS]:
        if "year_of_birth" not in inspect.signature(globals()[name]).parameters:
            globals()[name] = given_a_year(globals()[name])
    lab.note(
        "Human принимает age. Это допустимо, но в примере передаётся year_of_birth.",
        "Human takes an age. That is allowed, but the example passes year_of_birth.",
    )


def client_with(hair=10, nails=2, sex="M"):
    return Human(name="Neo", sex=sex, year_of_birth=1964, hair_length=hair, nail_length=nails)


def hire(kind, sex="M"):
    return kind(name="Sam", sex=sex, year_of_birth=1987)


def read(client, field):
    return eval(f"client.{field}")


def field_of(part):
    """The learner's own name for a length, found by its value and by what changes."""
    client = client_with(**{part: 37})
    first, second = lab.state(client), lab.state(client_with(**{part: 41}))
    fields = [at for at in first if (first[at], second.get(at)) == (37, 41)]
    argument = {"hair": "hair_length", "nails": "nail_length"}[part]
    if first == second:
        lab.fail(f"Human не запоминает {argument}.", f"Human does not keep its {argument}.")
    if not fields:
        lab.unchecked(
            f"Не видно, где Human хранит {argument}. Запишите это число в отдельное поле.",
            f"It is not clear where Human keeps its {argument}. Put that number in a field of its own.",
        )
    for name in WORKERS if len(fields) > 1 else ():
        # A worker who crashes is told so by their own check.
        with contextlib.suppress(Exception):
            hire(globals()[name]).do_job(client)
    after = lab.state(client)
    return min(fields, key=lambda at: (after.get(at) == 37, at.startswith("_")))


def polish_in(value):
    found = [name for name, words in POLISHES.items() if re.search(words, str(value).lower())]
    return found[0] if len(found) == 1 and isinstance(value, str) else None


def colour_field():
    """What a manicure changes besides the length."""
    changed = {}
    for _ in range(10):
        client = client_with(nails=37)
        before = lab.state(client)
        hire(Manicurist).do_job(client)
        for at, value in lab.state(client).items():
            if before.get(at) not in (value, 37):
                # A log of visits or a shuffled palette holds colours too, so a list comes last.
                is_aside = bool(re.search(r"\[\d", at)), at not in before, at.startswith("_")
                changed[at] = not polish_in(value), not isinstance(value, str), *is_aside
    if not changed:
        lab.fail(
            "После маникюра цвет ногтей клиента не изменился.",
            "After a manicure, the colour of the client's nails has not changed.",
        )
    field = min(changed, key=changed.get)
    # random.choices leaves a list where a single colour was.
    whole = field.removesuffix("[0]")
    return whole if whole in before else field


#!id people
#!name.ru Клиент и мастера создаются, как в примере
#!name.en A client and the workers are made as in the example
#!hint.ru Мастеру передают только name, sex и year_of_birth, а цвет ногтей не передают никому: остальным параметрам нужны значения по умолчанию.
#!hint.en A worker is given only name, sex and year_of_birth, and nobody is given a nail colour: other parameters need defaults.
#!requires Human
# check
field_of("hair")
field_of("nails")
for name in WORKERS:
    worker = globals()[name](name="Sam", sex="M", year_of_birth=1987)
    has_parent = any("__init__" in vars(kind) for kind in type(worker).__mro__[1:-1])
    is_own = "__init__" in vars(type(worker))
    if has_parent and is_own and "Sam" not in str(lab.state(worker)):
        lab.fail(
            f"{name} не запоминает своё имя. Похоже, его __init__ не вызывает super().__init__(...).",
            f"{name} does not keep its name. It seems that its __init__ does not call super().__init__(...).",
        )


#!id nails
#!name.ru Маникюр укорачивает ногти на 1
#!name.en A manicure takes 1 off the nails
#!hint.ru do_job должен дойти до конца и убавить ногти клиента, а не self, на 1, но не ниже 0.
#!hint.en do_job must run to its end, and take 1 off the client's nails, not those of self, stopping at 0.
#!requires Human
#!requires Manicurist
# check
@lab.law(30, nails=LENGTH, sex=SEX, field=lab.choice(field_of("nails")))
def _(nails, sex, field):
    client = client_with(nails=nails, sex=sex)
    hire(Manicurist).do_job(client)
    assert read(client, field) == max(0, nails - 1)


#!id colours
#!name.ru Маникюр красит ногти в случайный цвет из трёх
#!name.en A manicure paints the nails one of three colours at random
#!hint.ru При каждом вызове do_job, при любой длине ногтей, выбирайте цвет заново: random.choice(["красный", "фиолетовый", "зелёный"]).
#!hint.en On every call of do_job, whatever the nails' length, pick a colour afresh: random.choice(["красный", "фиолетовый", "зелёный"]).
#!points 2
#!requires Human
#!requires Manicurist
# check
field, manicurist = colour_field(), hire(Manicurist)
seen, others = set(), set()
for nails in [5] * 60 + [1, 0]:
    client = client_with(nails=nails)
    before = lab.state(client).get(field)
    manicurist.do_job(client)
    after = lab.state(client)
    colour = read(client, field) if f"{field}[0]" in after else after.get(field)
    if polish_in(colour):
        seen.add(polish_in(colour))
    elif colour == before:
        lab.fail(
            f"Ногти длины {nails} после маникюра остались некрашеными: в поле {field} по-прежнему {colour!r}.",
            f"Nails of length {nails} were left unpainted by a manicure: {field} is still {colour!r}.",
        )
    elif isinstance(colour, str):
        others.add(colour)
    else:
        lab.fail(
            f"После маникюра в поле {field} оказалось {colour!r}, а цвет должен быть строкой.",
            f"After a manicure, {field} is {colour!r}, but a colour must be a string.",
        )
if others:
    # Three names in all may be the right three in words that are not known here.
    if len(seen) + len(others) == 3 and not re.search(OTHER_COLOURS, str(others).lower()):
        lab.unchecked(
            f"Непонятно, какой это цвет: {min(others)!r}. Назовите цвета «красный», «фиолетовый» и «зелёный».",
            f"It is not clear which colour {min(others)!r} is. Call the colours red, violet and green.",
        )
    lab.fail(
        f"Мастер красит в {', '.join(map(repr, sorted(others)))}, а можно только в красный, фиолетовый и зелёный.",
        f"The manicurist uses {', '.join(map(repr, sorted(others)))}, but may use only red, violet and green.",
    )
if missed := ", ".join(name for name in POLISHES if name not in seen):
    lab.fail(
        f"Один мастер сделал 60 маникюров, и ни разу не выпал цвет: {missed}.",
        f"One manicurist did 60 manicures, and never picked: {missed}.",
    )


#!id colourless
#!name.ru До маникюра ногти бесцветные
#!name.en Before a manicure, nails are colourless
#!hint.ru Задайте цвет "бесцветный" в Human.__init__, в том самом поле, которое меняет мастер.
#!hint.en Set the colour "бесцветный" in Human.__init__, in the very field that the manicurist changes.
#!requires Human
#!requires Manicurist
# check
field = colour_field()
fresh = lab.state(client_with())
if field not in fresh:
    lab.fail(
        f"Мастер записывает цвет в поле {field}, а у нового клиента такого поля нет.",
        f"The manicurist puts the colour in {field}, but a new client has no such field.",
    )
colour = fresh[field]
if colour is None:
    lab.note(
        'Цвет ногтей поначалу None. Это допустимо, но понятнее строка "бесцветный".',
        'The nails\' colour starts as None. That is allowed, but the string "бесцветный" is clearer.',
    )
elif polish_in(colour) or re.match(OTHER_COLOURS, str(colour).lower()):
    lab.fail(
        f"У нового клиента в поле {field} уже {colour!r}.",
        f"A new client's {field} is already {colour!r}.",
    )
elif not re.search(COLOURLESS, str(colour).lower()):
    lab.unchecked(
        f"Непонятно, значит ли {colour!r} «бесцветный». Напишите «бесцветный» или colourless.",
        f'It is not clear whether {colour!r} means colourless. Write "бесцветный" or "colourless".',
    )


#!id hair
#!name.ru Парикмахер укорачивает волосы на 1
#!name.en A hairdresser takes 1 off the hair
#!hint.ru Парикмахер стрижёт любого клиента, а не self. Длина уменьшается на 1, но не ниже 0.
#!hint.en A hairdresser cuts any client's hair, not that of self. The length goes down by 1, but not below 0.
#!points 2
#!requires Human
#!requires Hairdresser
# check
@lab.law(30, hair=LENGTH, sex=SEX, field=lab.choice(field_of("hair")))
def _(hair, sex, field):
    client = client_with(hair=hair, sex=sex)
    hire(Hairdresser).do_job(client)
    assert read(client, field) == max(0, hair - 1)


#!id barber
#!name.ru Барбер стрижёт мужчин
#!name.en A barber cuts men's hair
#!hint.ru Мужчину барбер стрижёт, как парикмахер. Смотрите на пол клиента, а не self, и сравнивайте с латинской "M".
#!hint.en A barber cuts a man's hair as a hairdresser does. Look at the client's sex, not that of self, and compare it with a Latin "M".
#!requires Human
#!requires Barber
# check
@lab.law(30, hair=LENGTH, barbers_sex=SEX, field=lab.choice(field_of("hair")))
def _(hair, barbers_sex, field):
    client = client_with(hair=hair, sex="M")
    hire(Barber, barbers_sex).do_job(client)
    assert read(client, field) == max(0, hair - 1)


#!id refusal
#!name.ru Женщине барбер отказывает через ValueError
#!name.en A barber refuses a woman with ValueError
#!hint.ru Сначала сравните пол клиента с латинской "F" и сделайте raise ValueError (не return и не print), а стригите уже потом.
#!hint.en First compare the client's sex with a Latin "F" and raise ValueError (not return, not print), and only then cut.
#!requires Human
#!requires Barber
# check
field = field_of("hair")
woman = client_with(hair=30, sex="F")
lab.raises(ValueError, lambda: hire(Barber).do_job(woman))
if read(woman, field) != 30:
    lab.fail(
        "Барбер бросил ValueError, но перед этим всё же постриг женщину.",
        "The barber raised ValueError, but had already cut the woman's hair.",
    )
lab.raises(ValueError, lambda: hire(Barber).do_job(client_with(hair=0, sex="F")))


#!id visits
#!name.ru Каждый мастер меняет только своё и только у своего клиента
#!name.en Each worker changes only their own part, on their own client
#!hint.ru Каждый визит убавляет одну длину у одного клиента. Храните длины в self, а не в классе.
#!hint.en Each visit shortens one length of one client. Keep the lengths on self, not in the class.
#!requires Human
#!requires Manicurist
#!requires Hairdresser
#!requires Barber
# check
VISITS = lab.list_of(lab.choice(*WORKERS))


@lab.law(20, visits=VISITS, fields=lab.choice((field_of("hair"), field_of("nails"))))
def _(visits, fields):
    staff = dict(Manicurist=hire(Manicurist), Hairdresser=hire(Hairdresser), Barber=hire(Barber))
    client, waiting = client_with(hair=20, nails=10), client_with(hair=7, nails=3)
    hair, nails = 20, 10
    for worker in visits:
        staff[worker].do_job(client)
        hair, nails = (hair, nails - 1) if worker == "Manicurist" else (hair - 1, nails)
        assert [read(client, field) for field in fields] == [hair, nails]
        assert [read(waiting, field) for field in fields] == [7, 3]
