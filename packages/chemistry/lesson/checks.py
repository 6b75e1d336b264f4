#!common
NAMES = {"Acid": "Кислота", "Base": "Основание", "Salt": "Соль", "Water": "Вода"}
INDICATORS = [name for name in ("Phenolphthalein", "Litmus", "MethylOrange") if name in globals()]


def plain(thing):
    """How it prints, but for letter case, spaces and ё."""
    return str(thing).lower().replace("ё", "е").replace(" ", "")


def kinds(products):
    return tuple(type(each) for each in products) if isinstance(products, tuple) else products


def require_objects(*reactions):
    for code in reactions:
        try:
            products = eval(code)
        except Exception:
            # The asserts that follow show the crash with its call.
            return
        for each in products if isinstance(products, tuple) else ():
            if isinstance(each, type):
                lab.fail(
                    f"{code} возвращает сам класс {each.__name__}, а нужен его объект: {each.__name__}(), со скобками.",
                    f"{code} returns the class {each.__name__} itself. It needs an object: {each.__name__}(), with brackets.",
                )


def check_indicator(kind, name, neutral, in_acid, in_base):
    """One indicator's own colour, and its four reactions."""
    expect(f"{kind}()", f"{name}({neutral})")
    for substance, colour in ("Acid", in_acid), ("Base", in_base):
        for code in f"{substance}() + {kind}()", f"{kind}() + {substance}()":
            expect(code, f"({name}({colour}),)", is_reaction=True)
    cause = (
        "Новый цвет зависит только от вещества, а не от прежнего цвета.",
        "The new colour depends on the substance alone, not on the colour before.",
    )
    for first, second, colour in ("Acid", "Base", in_base), ("Base", "Acid", in_acid):
        code = f"({kind}() + {first}())[0] + {second}()"
        expect(code, f"({name}({colour}),)", is_reaction=True, cause=cause)


def expect(code, text, is_reaction=False, cause=("", "")):
    """Fails with the code to paste, and with the slip behind the wrong result if that shows."""
    try:
        result = eval(code)
    except TypeError as error:
        lab.fail(
            f"print({code}) должен напечатать {text}, а вышло {error!r}.",
            f"print({code}) must print {text}, but raises {error!r}.",
        )
    is_tuple = isinstance(result, tuple)
    if plain(result) == plain(text) and is_tuple == is_reaction:
        return
    if is_reaction and not is_tuple:
        kind = type(result).__name__
        cause = f"Нужен кортеж, а не {kind}.", f"It must be a tuple, not {kind}."
    elif is_tuple and any(isinstance(each, str | type) for each in result):
        cause = "В кортеже нужны объекты, например Salt().", "The tuple needs objects, like Salt()."
    elif " object at " in str(result):
        cause = (
            "Кортеж печатает элементы через __repr__.",
            "A tuple prints its items with __repr__.",
        )
    lab.fail(
        f"print({code}) должен напечатать {text}, а печатает {result}. {cause[0]}",
        f"print({code}) must print {text}, but prints {result}. {cause[1]}",
    )


#!id printing
#!name.ru Вещества печатаются по-русски, и в кортеже тоже
#!name.en Substances print their Russian names, in a tuple too
#!hint.ru Напишите __repr__: print пользуется им и для самого объекта, и внутри кортежа.
#!hint.en Write __repr__: print uses it both for an object and inside a tuple.
#!requires Acid
#!requires Base
#!requires Salt
#!requires Water
# check
for kind, name in NAMES.items():
    expect(f"{kind}()", name)
# Without a fitting __repr__, a reaction may still return a tuple that prints itself rightly.
if any(plain(repr(eval(kind)())) != plain(name) for kind, name in NAMES.items()):
    for code in "Acid() + Base()", "Base() + Salt()", "Salt() + Acid()":
        expect(code, f"({', '.join(map(str, eval(code)))})", is_reaction=True)


#!id neutralise
#!name.ru Кислота и основание дают соль и воду
#!name.en An acid and a base give a salt and water
#!hint.ru При любом порядке слагаемых верните кортеж объектов: (Salt(), Water()).
#!hint.en In either order, return a tuple of objects: (Salt(), Water()).
#!points 2
#!requires Acid
#!requires Base
#!requires Salt
#!requires Water
# check
require_objects("Acid() + Base()", "Base() + Acid()")
assert kinds(Acid() + Base()) == (Salt, Water)
if kinds(Base() + Acid()) != (Water, Salt):
    assert kinds(Base() + Acid()) == (Salt, Water)


#!id salts
#!name.ru Соль реагирует с кислотой и с основанием
#!name.en A salt reacts with an acid and with a base
#!hint.ru Реакция идёт при любом порядке слагаемых и даёт кортеж объектов тех же классов. Для Base() + Salt() основание идёт первым.
#!hint.en The reaction works in either order, and gives a tuple of objects of the same classes. For Base() + Salt(), the base comes first.
#!points 2
#!requires Acid
#!requires Base
#!requires Salt
# check
require_objects("Base() + Salt()", "Salt() + Base()", "Salt() + Acid()", "Acid() + Salt()")
assert kinds(Base() + Salt()) == (Base, Salt)
# The course's statement shows the order of the products only for the pair above.
if kinds(Salt() + Base()) != (Base, Salt):
    assert kinds(Salt() + Base()) == (Salt, Base)
if kinds(Salt() + Acid()) != (Acid, Salt):
    assert kinds(Salt() + Acid()) == (Salt, Acid)
if kinds(Acid() + Salt()) != (Salt, Acid):
    assert kinds(Acid() + Salt()) == (Acid, Salt)


#!id phenolphthalein
#!name.ru Фенолфталеин
#!name.en Phenolphthalein
#!hint.ru Реакция идёт при любом порядке и даёт кортеж из одного индикатора, с запятой: (x,).
#!hint.en The reaction works in either order, and gives a tuple of one indicator, with a comma: (x,).
#!requires Acid
#!requires Base
#!requires Phenolphthalein
# check
check_indicator("Phenolphthalein", "Фенолфталеин", "бесцветный", "бесцветный", "малиновый")


#!id litmus
#!name.ru Лакмус
#!name.en Litmus
#!hint.ru Реакция идёт при любом порядке и даёт кортеж из одного индикатора, с запятой: (x,).
#!hint.en The reaction works in either order, and gives a tuple of one indicator, with a comma: (x,).
#!requires Acid
#!requires Base
#!requires Litmus
# check
check_indicator("Litmus", "Лакмус", "фиолетовый", "красный", "синий")


#!id methyl-orange
#!name.ru Метилоранж
#!name.en Methyl orange
#!hint.ru Реакция идёт при любом порядке и даёт кортеж из одного индикатора, с запятой: (x,).
#!hint.en The reaction works in either order, and gives a tuple of one indicator, with a comma: (x,).
#!requires Acid
#!requires Base
#!requires MethylOrange
# check
check_indicator("MethylOrange", "Метилоранж", "оранжевый", "розовый", "жёлтый")


#!id new
#!name.ru Реакция создаёт новые вещества, а исходные не меняет
#!name.en A reaction makes new substances and leaves its operands alone
#!hint.ru Не возвращайте self или other и не перекрашивайте их: создайте новые объекты.
#!hint.en Do not return self or other, and do not recolour them: make new objects.
#!requires Acid
#!requires Base
#!requires Salt
# check
@lab.law(20, with_acid=lab.choice(True, False), salt_first=lab.choice(True, False))
def _(with_acid, salt_first):
    salt, other = Salt(), Acid() if with_acid else Base()
    for product in salt + other if salt_first else other + salt:
        is_a_new_object = product is not salt and product is not other
        assert is_a_new_object


@lab.law(
    40 if INDICATORS else 0,
    kind=lab.choice(*INDICATORS),
    with_acid=lab.choice(True, False),
    indicator_first=lab.choice(True, False),
)
def _(kind, with_acid, indicator_first):
    indicator, other = globals()[kind](), Acid() if with_acid else Base()
    indicator_before = str(indicator)
    indicator + other if indicator_first else other + indicator
    indicator_after = str(indicator)
    assert indicator_after == indicator_before


#!id no-reaction
#!name.ru Остальные пары бросают TypeError
#!name.en Every other pair raises TypeError
#!hint.ru Если реакции нет, сделайте raise TypeError(...) или верните NotImplemented. return TypeError ничего не бросает.
#!hint.en If there is no reaction, raise TypeError(...) or return NotImplemented. return TypeError raises nothing.
#!points 2
#!requires Acid
#!requires Base
# check
shelf = [name for name in [*NAMES, *INDICATORS] if name in globals()]
for left in shelf:
    for right in shelf:
        if left != right and {left, right} & {"Acid", "Base"} and "Water" not in (left, right):
            continue
        code = f"{left}() + {right}()"
        a, b = eval(left)(), eval(right)()
        try:
            result = a + b
        except TypeError:
            continue
        except Exception as error:
            lab.fail(
                f"{code} должно бросить TypeError, а бросает {error!r}.",
                f"{code} must raise TypeError, but raises {error!r}.",
            )
        lab.fail(
            f"{code} должно бросить TypeError, а возвращает {result!r}.",
            f"{code} must raise TypeError, but returns {result!r}.",
        )
# With no reactions at all, every pair would raise it.
Acid() + Base()
