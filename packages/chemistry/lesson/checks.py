#!common
import re
from contextlib import suppress

# A colour may be in English here: the Russian words have one check of their own.
COLOURS = {
    "бесцветный": "бе[сз]цвет|прозрач|colou?rless|transparent|clear",
    "малиновый": "малин|crimson|raspberry|magenta",
    "фиолетовый": "фиолет|violet|purple",
    "красный": r"кра[сc]н|(?<![a-z])red",
    "синий": "син(ий|яя|его)|blue",
    "оранжевый": "оранжев|orange",
    "розовый": "розов|pink|rose",
    "жёлтый": "ж[её]лт|yellow",
}
INDICATORS = [name for name in ("Phenolphthalein", "Litmus", "MethylOrange") if name in globals()]
REACTIONS = [("Acid", "Base"), ("Salt", "Acid"), ("Salt", "Base")]
REACTIONS += [(medium, name) for name in INDICATORS for medium in ("Acid", "Base")]


def colour_of(thing):
    """From how it prints or else from its own fields, or None if neither names just one colour."""
    texts = [[value for at, value in lab.state(thing).items() if not hasattr(type(thing), at)]]
    with suppress(Exception):
        texts.insert(0, str(thing))
    for text in texts:
        words = re.sub("meth?[yi]l.?orange", "", str(text).lower())
        if len(found := [name for name in COLOURS if re.search(COLOURS[name], words)]) == 1:
            return found[0]


def products(left, right):
    """In whichever order works, and in whatever container: both have checks of their own."""
    for a, b in (left, right), (right, left):
        with suppress(Exception):
            result = a() + b()
            found = list(result) if isinstance(result, tuple | list) else [result]
            if result and not any(isinstance(each, type | Exception) for each in found):
                return found
    return []


def kinds(left, right):
    return [type(each) for each in products(left, right)]


def turns(medium, indicator, colour):
    found = products(medium, indicator)
    return kinds(medium, indicator) == [indicator] and colour_of(found[0]) == colour


def reactions():
    """Each reaction that gives anything, in both orders, as its code and its two classes."""
    pairs = [(a, b) for a, b in REACTIONS if products(globals()[a], globals()[b])]
    if not pairs:
        lab.fail(
            "Здесь нечего проверять, пока не идёт ни одна реакция.",
            "There is nothing to check here until one of the reactions works.",
        )
    pairs += [(b, a) for a, b in pairs]
    return [(f"{a}() + {b}()", globals()[a], globals()[b]) for a, b in pairs]


#!id printing
#!name.ru Вещества и индикаторы печатаются по-русски
#!name.en Substances and indicators print in Russian
#!hint.ru Напишите __repr__: print пользуется им и для самого объекта, и внутри кортежа.
#!hint.en Write __repr__: print uses it both for an object and inside a tuple.
#!requires Acid
#!requires Base
#!requires Salt
#!requires Water
# check
def prints(thing, form):
    return re.fullmatch(form, str(thing).replace(" ", ""), re.IGNORECASE)


if not prints(Acid(), "Кислота"):
    assert str(Acid()) == "Кислота"
if not prints(Base(), "Основание"):
    assert str(Base()) == "Основание"
if not prints(Salt(), "Соль"):
    assert str(Salt()) == "Соль"
if not prints(Water(), "Вода"):
    assert str(Water()) == "Вода"
if "Phenolphthalein" in INDICATORS and not prints(Phenolphthalein(), r"Фенолфталеин\([а-яё]+\)"):
    assert str(Phenolphthalein()) == "Фенолфталеин(бесцветный)"
if "Litmus" in INDICATORS and not prints(Litmus(), r"Лакмус\([а-яё]+\)"):
    assert str(Litmus()) == "Лакмус(фиолетовый)"
if "MethylOrange" in INDICATORS and not prints(MethylOrange(), r"Метилоранж\([а-яё]+\)"):
    assert str(MethylOrange()) == "Метилоранж(оранжевый)"
if kinds(Acid, Base) == [Salt, Water] and not prints(Acid() + Base(), r"\WСоль,Вода\W"):
    assert str(Acid() + Base()) == "(Соль, Вода)"
if kinds(Base, Salt) == [Base, Salt] and not prints(Base() + Salt(), r"\WОснование,Соль\W"):
    assert str(Base() + Salt()) == "(Основание, Соль)"
is_red = "Litmus" in INDICATORS and turns(Acid, Litmus, "красный")
if is_red and not prints(repr(products(Acid, Litmus)[0]), r"Лакмус\([а-яё]+\)"):
    assert str(Acid() + Litmus()) == "(Лакмус(красный),)"

#!id neutralise
#!name.ru Кислота и основание дают соль и воду
#!name.en An acid and a base give a salt and water
#!hint.ru Верните кортеж объектов, со скобками после имён классов: (Salt(), Water()).
#!hint.en Return a tuple of objects, with brackets after the classes' names: (Salt(), Water()).
#!points 2
#!requires Acid
#!requires Base
#!requires Salt
#!requires Water
# check
if kinds(Acid, Base) != [Salt, Water]:
    assert str(Acid() + Base()) == "(Соль, Вода)"

#!id salts
#!name.ru Соль реагирует с кислотой и с основанием
#!name.en A salt reacts with an acid and with a base
#!hint.ru Реакция даёт кортеж объектов тех же классов. Для Base() + Salt() основание идёт первым.
#!hint.en The reaction gives a tuple of objects of the same classes. For Base() + Salt(), the base comes first.
#!points 2
#!requires Acid
#!requires Base
#!requires Salt
# check
if kinds(Base, Salt) != [Base, Salt]:
    assert str(Base() + Salt()) == "(Основание, Соль)"
# The statement shows the order of the products only for the pair above.
if kinds(Salt, Acid) not in ([Salt, Acid], [Acid, Salt]):
    assert str(Salt() + Acid()) == "(Соль, Кислота)"

#!id phenolphthalein
#!name.ru Фенолфталеин
#!name.en Phenolphthalein
#!hint.ru Сам по себе и в кислоте он бесцветный, а в основании малиновый.
#!hint.en By itself and in an acid it is бесцветный, and in a base малиновый.
#!requires Acid
#!requires Base
#!requires Phenolphthalein
# check
if colour_of(Phenolphthalein()) != "бесцветный":
    assert str(Phenolphthalein()) == "Фенолфталеин(бесцветный)"
if not turns(Acid, Phenolphthalein, "бесцветный"):
    assert str(Acid() + Phenolphthalein()) == "(Фенолфталеин(бесцветный),)"
if not turns(Base, Phenolphthalein, "малиновый"):
    assert str(Base() + Phenolphthalein()) == "(Фенолфталеин(малиновый),)"

#!id litmus
#!name.ru Лакмус
#!name.en Litmus
#!hint.ru Сам по себе он фиолетовый, в кислоте красный, а в основании синий.
#!hint.en By itself it is фиолетовый, in an acid красный, and in a base синий.
#!requires Acid
#!requires Base
#!requires Litmus
# check
if colour_of(Litmus()) != "фиолетовый":
    assert str(Litmus()) == "Лакмус(фиолетовый)"
if not turns(Acid, Litmus, "красный"):
    assert str(Acid() + Litmus()) == "(Лакмус(красный),)"
if not turns(Base, Litmus, "синий"):
    assert str(Base() + Litmus()) == "(Лакмус(синий),)"

#!id methyl-orange
#!name.ru Метилоранж
#!name.en Methyl orange
#!hint.ru Сам по себе он оранжевый, в кислоте розовый, а в основании жёлтый.
#!hint.en By itself it is оранжевый, in an acid розовый, and in a base жёлтый.
#!requires Acid
#!requires Base
#!requires MethylOrange
# check
if colour_of(MethylOrange()) != "оранжевый":
    assert str(MethylOrange()) == "Метилоранж(оранжевый)"
if not turns(Acid, MethylOrange, "розовый"):
    assert str(Acid() + MethylOrange()) == "(Метилоранж(розовый),)"
if not turns(Base, MethylOrange, "жёлтый"):
    assert str(Base() + MethylOrange()) == "(Метилоранж(жёлтый),)"


#!id either-order
#!name.ru Реакция идёт при любом порядке слагаемых
#!name.en A reaction works in either order
#!hint.ru a + b и b + a дают одни и те же вещества.
#!hint.en a + b and b + a give the same substances.
#!requires Acid
#!requires Base
#!requires Salt
# check
def outcome(result):
    found = result if isinstance(result, tuple | list) else [result]
    return sorted((type(each).__name__, colour_of(each) or "") for each in found)


for code, left, right in reactions():
    try:
        result = left() + right()
    except TypeError as error:
        result = error
    if outcome(result) != outcome(products(right, left)):
        lab.fail(
            f"{code} даёт {result!r}, а в обратном порядке выходит {tuple(products(right, left))}.",
            f"{code} gives {result!r}, and the other way round gives {tuple(products(right, left))}.",
        )

#!id tuple
#!name.ru Продукты реакции возвращаются вместе, даже если он один
#!name.en The products come together, even if there is only one
#!hint.ru Кортежу из одного элемента нужна запятая: (x,).
#!hint.en A tuple of one needs a comma: (x,).
#!requires Acid
#!requires Base
#!requires Salt
# check
for code, left, right in reactions():
    with suppress(TypeError):
        if (result := left() + right()) and not isinstance(result, tuple | type):
            lab.fail(
                f"{code} даёт {type(result).__name__}, а нужен кортеж.",
                f"{code} gives a value of the type {type(result).__name__}, and it must be a tuple.",
            )

#!id new
#!name.ru Реакция создаёт новые вещества, а исходные не меняет
#!name.en A reaction makes new substances and leaves its operands alone
#!hint.ru Не возвращайте self или other и не перекрашивайте их: создайте новые объекты.
#!hint.en Do not return self or other, and do not recolour them: make new objects.
#!requires Acid
#!requires Base
#!requires Salt
# check
for code, left, right in reactions():
    a, b = left(), right()
    before = colour_of(a), colour_of(b)
    with suppress(TypeError):
        result = a + b
        if (colour_of(a), colour_of(b)) != before:
            lab.fail(f"{code} перекрашивает само слагаемое.", f"{code} recolours its own operand.")
        if Salt in (left, right) and any(each is a or each is b for each in result):
            lab.fail(
                f"{code} возвращает само слагаемое, а нужны новые вещества.",
                f"{code} returns its own operand, and the substances must be new.",
            )

#!id no-reaction
#!name.ru Остальные пары бросают TypeError
#!name.en Every other pair is a TypeError
#!hint.ru Если реакции нет, сделайте raise TypeError(...) или верните NotImplemented. return TypeError ничего не бросает.
#!hint.en If there is no reaction, raise TypeError(...) or return NotImplemented. return TypeError raises nothing.
#!points 2
#!requires Acid
#!requires Base
#!requires Salt
#!requires Water
# check
lab.raises(TypeError, lambda: Salt() + Salt())
lab.raises(TypeError, lambda: Acid() + Water())

reactions()  # With none at all, every pair would raise it.
shelf = ["Acid", "Base", "Salt", "Water", *INDICATORS]
for a, b in [(a, b) for a in shelf for b in shelf if not {(a, b), (b, a)} & set(REACTIONS)]:
    try:
        result = globals()[a]() + globals()[b]()
    except TypeError:
        continue
    except Exception as error:
        result = error
    lab.fail(
        f"{a}() + {b}() должно бросить TypeError, а даёт {result!r}.",
        f"{a}() + {b}() must raise TypeError, but gives {result!r}.",
    )
