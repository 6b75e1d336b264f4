#!common
import re
from fractions import Fraction

# Small, so that a gcd found by trial or by subtraction is quick enough.
TOP, BOTTOM = lab.integer(-12, 12), lab.integer(1, 12)
NOT_ZERO = lab.choice(*range(1, 13), *range(-1, -13, -1))
# a/b and c/d never cancel out, so a gcd that hangs on 0 costs only the check about zero.
PAIRS = {
    "a": NOT_ZERO,
    "b": lab.choice(2, 1, 3, 4, 6, 12),
    "c": lab.choice(1, -1, 2, -2, 3, -4, 7, -12),
    "d": lab.choice(5, 10),
}


def value(number):
    """In lowest terms: read from how it prints, or else from float()."""
    if parts := re.fullmatch(r"(-?\d+)(?: */ *(-?[1-9]\d*))?", str(number)):
        return str(Fraction(int(parts[1]), int(parts[2] or 1)))
    return str(Fraction(float(number)).limit_denominator(10**7))


def require_operators():
    for sign, method in ("+", "__add__"), ("-", "__sub__"), ("*", "__mul__"), ("/", "__truediv__"):
        if not hasattr(Rational, method):
            lab.fail(
                f"Здесь нужны все четыре действия, поэтому сначала напишите {method} для знака {sign}.",
                f"This needs all four operations, so first write {method} for the sign {sign}.",
            )


#!id printing
#!name.ru Дробь печатается как -1/4
#!name.en A fraction prints as -1/4
#!hint.ru __str__ возвращает числитель и знаменатель через «/». Оба целые, поэтому сокращайте через //, а не через /.
#!hint.en __str__ returns the numerator and the denominator with "/" between them. Both are whole, so reduce with //, not /.
#!requires Rational
# check
@lab.law(20, a=lab.choice(1, -1, 2, -2, 7, -10), b=lab.choice(11, 13, 27))
def _(a, b):
    if str(Rational(a, b)).replace(" ", "") != f"{a}/{b}":
        assert str(Rational(a, b)) == f"{a}/{b}"


@lab.law(30, a=NOT_ZERO, b=BOTTOM)
def _(a, b):
    assert value(Rational(a, b)) == str(Fraction(a, b))


#!id float
#!name.ru float даёт значение дроби
#!name.en float gives a fraction's value
#!hint.ru float(x) вызывает метод __float__. Он делит числитель на знаменатель через /, ничего не округляя.
#!hint.en float(x) calls the method __float__. It divides the numerator by the denominator with /, and rounds nothing.
#!requires Rational
# check
assert float(Rational(1, 8)) == 0.125


@lab.law(30, a=NOT_ZERO, b=BOTTOM)
def _(a, b):
    if not abs(float(Rational(a, b)) - a / b) < 1e-9:
        assert float(Rational(a, b)) == a / b


#!id add
#!name.ru Сложение
#!name.en Addition
#!hint.ru __add__ возвращает новый Rational: a/b + c/d = (ad + cb)/(bd).
#!hint.en __add__ returns a new Rational: a/b + c/d = (ad + cb)/(bd).
#!requires Rational
# check
@lab.law(**PAIRS)
def _(a, b, c, d):
    result = Rational(a, b) + Rational(c, d)
    assert type(result) is Rational
    result_value = value(result)
    assert result_value == str(Fraction(a, b) + Fraction(c, d))


#!id subtract
#!name.ru Вычитание
#!name.en Subtraction
#!hint.ru __sub__ возвращает новый Rational: a/b - c/d = (ad - cb)/(bd).
#!hint.en __sub__ returns a new Rational: a/b - c/d = (ad - cb)/(bd).
#!requires Rational
# check
@lab.law(**PAIRS)
def _(a, b, c, d):
    result = Rational(a, b) - Rational(c, d)
    assert type(result) is Rational
    result_value = value(result)
    assert result_value == str(Fraction(a, b) - Fraction(c, d))


#!id multiply
#!name.ru Умножение
#!name.en Multiplication
#!hint.ru __mul__ возвращает новый Rational: a/b · c/d = (ac)/(bd).
#!hint.en __mul__ returns a new Rational: a/b · c/d = (ac)/(bd).
#!requires Rational
# check
@lab.law(**PAIRS)
def _(a, b, c, d):
    result = Rational(a, b) * Rational(c, d)
    assert type(result) is Rational
    result_value = value(result)
    assert result_value == str(Fraction(a, b) * Fraction(c, d))


if str(Rational(2, 3) * Rational(3, 4)).replace(" ", "") == "6/12":
    lab.note(
        "2/3 · 3/4 печатается как 6/12. Это верно, но дробь можно сократить: поможет math.gcd.",
        "2/3 · 3/4 prints as 6/12. That is right, but it could be reduced: math.gcd will help.",
    )


#!id divide
#!name.ru Деление
#!name.en Division
#!hint.ru Знак / вызывает __truediv__ (не __div__): a/b : c/d = (ad)/(bc). Делитель бывает отрицательным, и тогда минус нужно перенести в числитель.
#!hint.en The sign / calls __truediv__ (not __div__): a/b ÷ c/d = (ad)/(bc). A divisor may be negative, and then the minus must move to the numerator.
#!requires Rational
# check
@lab.law(**PAIRS)
def _(a, b, c, d):
    result = Rational(a, b) / Rational(c, d)
    assert type(result) is Rational
    result_value = value(result)
    assert result_value == str(Fraction(a, b) / Fraction(c, d))


#!id form
#!name.ru У результата целый числитель и натуральный знаменатель
#!name.en A result has a whole numerator and a positive denominator
#!hint.ru Если знаменатель вышел отрицательным, смените знак у обеих частей. Чтобы они остались целыми, делите через //.
#!hint.en If the denominator comes out negative, change the sign of both parts. To keep them whole, divide with //.
#!requires Rational
# check
require_operators()


@lab.law(**PAIRS)
def _(a, b, c, d):
    x, y = Rational(a, b), Rational(c, d)
    for result in x + y, x - y, x * y, x / y:
        printed = str(result)
        if re.search(r"/\W*-|\d\.\d", printed):
            assert printed == value(result)


#!id operands
#!name.ru Действия не меняют исходные дроби
#!name.en Arithmetic leaves its operands alone
#!hint.ru Не присваивайте ничего полям self и other: посчитайте результат в переменных и верните новый Rational.
#!hint.en Assign nothing to the fields of self or other: work the result out in variables, and return a new Rational.
#!requires Rational
# check
from operator import add, mul, sub, truediv

require_operators()


@lab.law(20, **PAIRS)
def _(a, b, c, d):
    for operation in add, sub, mul, truediv:
        x, y = Rational(a, b), Rational(c, d)
        operands_before = value(x), value(y)
        operation(x, y)
        operands_after = value(x), value(y)
        assert operands_after == operands_before


#!id zero
#!name.ru Ноль, целые числа и равные знаменатели
#!name.en Zero, whole numbers and equal denominators
#!hint.ru Числитель бывает равен 0, и самодельный НОД на этом часто ломается. math.gcd справляется.
#!hint.en A numerator may be 0, which often breaks a home-made gcd. math.gcd copes with it.
#!requires Rational
# check
require_operators()


@lab.law(a=TOP, b=BOTTOM, c=TOP, d=BOTTOM)
def _(a, b, c, d):
    assert value(Rational(a, b) - Rational(a, b)) == "0"
    assert value(Rational(a, b) + Rational(c, b)) == str(Fraction(a + c, b))
    assert value(Rational(a, b) - Rational(c, b)) == str(Fraction(a - c, b))
    assert value(Rational(a, b) + Rational(c, d)) == str(Fraction(a, b) + Fraction(c, d))
    assert value(Rational(a, 1) * Rational(c, d)) == str(Fraction(a * c, d))
    assert value(Rational(a, b) / Rational(-d, 1)) == str(Fraction(-a, b * d))
