#!common
import re
from contextlib import suppress
from fractions import Fraction
from operator import add, mul, sub, truediv

# Small, so that a gcd found by trial is quick. a/b and c/d never cancel out: zero has its own check.
PAIRS = {
    "a": lab.choice(1, -1, 2, -2, 7, -10, 11),
    "b": lab.choice(2, 1, 3, 4, 5, 6, 12),
    "c": lab.choice(3, -3, 9, -9, 13),
    "d": lab.choice(5, 1, 4, 10),
}


def printed(fraction):
    top, _, bottom = re.sub(r"[\s()]", "", str(fraction)).partition("/")
    return Fraction(top) / Fraction(bottom or 1)


def converted(fraction):
    return Fraction(float(fraction)).limit_denominator(10**6)


def value(fraction):
    """Read in the first way that works on a known fraction: each way has its own check."""
    for read in printed, converted:
        with suppress(Exception):
            if read(Rational(-7, 3)) == Fraction(-7, 3):
                return read(fraction) if type(fraction) is Rational else None
    return Fraction(fraction.numerator) / Fraction(fraction.denominator)


def works(operation):
    with suppress(Exception):
        result = operation(Rational(1, 2), Rational(3, 5))
        return value(result) == operation(Fraction(1, 2), Fraction(3, 5))


def require_an_operation():
    if not any(map(works, [add, sub, mul, truediv])):
        lab.fail(
            "Здесь нечего проверять, пока не работает ни одно действие.",
            "There is nothing to check here until one of the operations works.",
        )


#!id printing
#!name.ru Дробь печатается как -1/4
#!name.en A fraction prints as -1/4
#!hint.ru __str__ возвращает числитель и знаменатель через «/». Оба целые, поэтому сокращайте через //, а не через /.
#!hint.en __str__ returns the numerator and the denominator with "/" between them. Both are whole, so reduce with //, not /.
#!requires Rational
# check
def is_written_as(fraction, a, b):
    text = re.sub(r"[\s()]", "", str(fraction))
    return re.fullmatch(r"-?\d+(/[1-9]\d*)?", text) and printed(fraction) == Fraction(a, b)


@lab.law(30, a=PAIRS["a"], b=lab.choice(4, 1, 2, 3, 12, 27))
def _(a, b):
    if not is_written_as(Rational(a, b), a, b):
        assert str(Rational(a, b)) == str(Fraction(a, b))


#!id float
#!name.ru Дробь переводится в обычное число
#!name.en A fraction turns into an ordinary number
#!hint.ru float(x) вызывает метод __float__. Он делит числитель на знаменатель через /, ничего не округляя.
#!hint.en float(x) calls the method __float__. It divides the numerator by the denominator with /, and rounds nothing.
#!requires Rational
# check
assert float(Rational(1, 8)) == 0.125


@lab.law(30, a=PAIRS["a"], b=PAIRS["b"])
def _(a, b):
    assert round(float(Rational(a, b)), 9) == round(a / b, 9)


#!id add
#!name.ru Сложение
#!name.en Addition
#!hint.ru __add__ возвращает новый Rational: a/b + c/d = (ad + cb)/(bd).
#!hint.en __add__ returns a new Rational: a/b + c/d = (ad + cb)/(bd).
#!requires Rational
# check
@lab.law(**PAIRS)
def _(a, b, c, d):
    assert type(Rational(a, b) + Rational(c, d)) is Rational
    if value(Rational(a, b) + Rational(c, d)) != Fraction(a, b) + Fraction(c, d):
        assert str(Rational(a, b) + Rational(c, d)) == str(Fraction(a, b) + Fraction(c, d))


#!id subtract
#!name.ru Вычитание
#!name.en Subtraction
#!hint.ru __sub__ возвращает новый Rational: a/b - c/d = (ad - cb)/(bd).
#!hint.en __sub__ returns a new Rational: a/b - c/d = (ad - cb)/(bd).
#!requires Rational
# check
@lab.law(**PAIRS)
def _(a, b, c, d):
    assert type(Rational(a, b) - Rational(c, d)) is Rational
    if value(Rational(a, b) - Rational(c, d)) != Fraction(a, b) - Fraction(c, d):
        assert str(Rational(a, b) - Rational(c, d)) == str(Fraction(a, b) - Fraction(c, d))


#!id multiply
#!name.ru Умножение
#!name.en Multiplication
#!hint.ru __mul__ возвращает новый Rational: a/b · c/d = (ac)/(bd).
#!hint.en __mul__ returns a new Rational: a/b · c/d = (ac)/(bd).
#!requires Rational
# check
@lab.law(**PAIRS)
def _(a, b, c, d):
    assert type(Rational(a, b) * Rational(c, d)) is Rational
    if value(Rational(a, b) * Rational(c, d)) != Fraction(a, b) * Fraction(c, d):
        assert str(Rational(a, b) * Rational(c, d)) == str(Fraction(a, b) * Fraction(c, d))


with suppress(Exception):
    if str(Rational(2, 3) * Rational(3, 4)).replace(" ", "") == "6/12":
        lab.note(
            "2/3 · 3/4 печатается как 6/12. Это верно, но дробь можно сократить: поможет math.gcd.",
            "2/3 · 3/4 prints as 6/12. That is right, but it could be reduced: math.gcd will help.",
        )


#!id divide
#!name.ru Деление
#!name.en Division
#!hint.ru Знак / вызывает __truediv__ (не __div__): a/b : c/d = (ad)/(bc).
#!hint.en The sign / calls __truediv__ (not __div__): a/b ÷ c/d = (ad)/(bc).
#!requires Rational
# check
@lab.law(**PAIRS | {"c": lab.choice(3, 9, 13)})
def _(a, b, c, d):
    assert type(Rational(a, b) / Rational(c, d)) is Rational
    if value(Rational(a, b) / Rational(c, d)) != Fraction(a, b) / Fraction(c, d):
        assert str(Rational(a, b) / Rational(c, d)) == str(Fraction(a, b) / Fraction(c, d))


#!id form
#!name.ru Знаменатель остаётся натуральным, даже если делитель отрицателен
#!name.en The denominator stays a positive whole number, even if the divisor is negative
#!hint.ru Если знаменатель вышел отрицательным, смените знак у обеих частей. Чтобы они остались целыми, делите через //.
#!hint.en If the denominator comes out negative, change the sign of both parts. To keep them whole, divide with //.
#!requires Rational
# check
def is_in_form(operation, a, b, c, d):
    if not works(operation):
        return True
    result = operation(Rational(a, b), Rational(c, d))
    with suppress(Exception):
        if re.search(r"/\W*-|\d\.\d", str(result)) and "." not in str(Rational(1, 2)):
            return False
    return operation is not truediv or value(result) == Fraction(a * d, b * c)


require_an_operation()


@lab.law(20, **PAIRS | {"c": lab.choice(-3, -9)})
def _(a, b, c, d):
    if not is_in_form(truediv, a, b, c, d):
        assert str(Rational(a, b) / Rational(c, d)) == str(Fraction(a, b) / Fraction(c, d))
    if not is_in_form(add, a, b, c, d):
        assert str(Rational(a, b) + Rational(c, d)) == str(Fraction(a, b) + Fraction(c, d))
    if not is_in_form(sub, a, b, c, d):
        assert str(Rational(a, b) - Rational(c, d)) == str(Fraction(a, b) - Fraction(c, d))
    if not is_in_form(mul, a, b, c, d):
        assert str(Rational(a, b) * Rational(c, d)) == str(Fraction(a, b) * Fraction(c, d))


#!id operands
#!name.ru Действия не меняют исходные дроби
#!name.en Arithmetic leaves its operands alone
#!hint.ru Не присваивайте ничего полям self и other: посчитайте результат в переменных и верните новый Rational.
#!hint.en Assign nothing to the fields of self or other: work the result out in variables, and return a new Rational.
#!requires Rational
# check
def changes_operands(operation):
    x, y = Rational(1, 2), Rational(3, 5)
    with suppress(Exception):
        operation(x, y)
    return (value(x), value(y)) != (value(Rational(1, 2)), value(Rational(3, 5)))


require_an_operation()
x, y = Rational(1, 2), Rational(3, 5)
if changes_operands(add):
    x + y
    assert (str(x), str(y)) == ("1/2", "3/5")
if changes_operands(sub):
    x - y
    assert (str(x), str(y)) == ("1/2", "3/5")
if changes_operands(mul):
    x * y
    assert (str(x), str(y)) == ("1/2", "3/5")
if changes_operands(truediv):
    x / y
    assert (str(x), str(y)) == ("1/2", "3/5")

#!id zero
#!name.ru Числитель бывает нулём
#!name.en A numerator may be zero
#!hint.ru Числитель бывает равен 0, и самодельный НОД на этом часто ломается. math.gcd справляется.
#!hint.en A numerator may be 0, which often breaks a home-made gcd. math.gcd copes with it.
#!requires Rational
# check
require_an_operation()
if value(Rational(0, 3)) != 0:
    assert str(Rational(0, 3)) == "0"
if works(add) and value(Rational(0, 1) + Rational(2, 3)) != Fraction(2, 3):
    assert str(Rational(0, 1) + Rational(2, 3)) == "2/3"
if works(sub) and value(Rational(2, 3) - Rational(2, 3)) != 0:
    assert str(Rational(2, 3) - Rational(2, 3)) == "0"
if works(mul) and value(Rational(2, 3) * Rational(0, 1)) != 0:
    assert str(Rational(2, 3) * Rational(0, 1)) == "0"
if works(truediv) and value(Rational(0, 1) / Rational(2, 3)) != 0:
    assert str(Rational(0, 1) / Rational(2, 3)) == "0"
