#!common
import cmath
import math
import re

R, PHI = lab.integer(1, 9), lab.integer(0, 359)


def coordinates(point):
    """As it prints them, or else as it keeps them."""
    found = re.findall(r"-?\d+(?:\.\d+)?(?:e[-+]\d+)?", re.sub("<.*>", "", str(point)))
    return tuple(map(float, found)) if len(found) == 2 else (point.r, point.phi)


def is_near(point, r, phi):
    """Rounding and full turns aside. At the pole any angle will do."""
    its_r, its_phi = coordinates(point)
    return abs(its_r - r) < 0.06 and (r == 0 or abs((its_phi - phi + 180) % 360 - 180) < 0.6)


def vector_sum(*points):
    total = sum(cmath.rect(r, math.radians(phi)) for r, phi in points)
    return round(abs(total), 3), round(math.degrees(cmath.phase(total)), 3) % 360


def require_coordinates():
    point = Point(2, 30)
    try:
        coordinates(point)
    except AttributeError as error:
        if error.__traceback__.tb_next.tb_next:
            raise
        lab.fail(
            "Координаты суммы читаются из её печати, поэтому сначала напишите __str__.",
            "A sum's coordinates are read from how it prints, so write __str__ first.",
        )


#!id printing
#!name.ru Точка печатается как (r = 1, φ = 10)
#!name.en A point prints as (r = 1, φ = 10)
#!hint.ru __str__ возвращает строку с расстоянием и углом в градусах.
#!hint.en __str__ returns a string with the distance, and the angle in degrees.
#!points 2
#!requires Point
# check
FORM = r"\(r=[\d.]+,(φ|ϕ|ф|phi)=-?[\d.]+°?\)"


@lab.law(20, r=lab.choice(1, 2, 2.5, 10), phi=lab.integer(10, 359))
def _(r, phi):
    point = Point(r=r, phi=phi)
    if not (re.fullmatch(FORM, str(point).lower().replace(" ", "")) and is_near(point, r, phi)):
        assert str(point) == f"(r = {r}, φ = {phi})"


if "480" in str(Point(1, 480)):
    lab.note(
        "Point(1, 480) печатается с углом 480. Это верно, но привычнее 120: поможет % 360.",
        "Point(1, 480) prints an angle of 480. That is right, but 120 is more usual: % 360 will help.",
    )


#!id sum
#!name.ru Точки складываются как векторы
#!name.en Points add as vectors
#!hint.ru Сложите x и y и верните новую Point. cos и sin ждут радианы, а угол результата нужно перевести обратно в градусы.
#!hint.en Add the x and the y, and return a new Point. cos and sin take radians, and the result's angle must go back into degrees.
#!points 2
#!requires Point
# check
require_coordinates()


@lab.law(20, a=lab.tuple_of(R, lab.integer(0, 80)), b=lab.tuple_of(R, lab.choice(90, 60, 15)))
def _(a, b):
    total = Point(*a) + Point(*b)
    assert type(total) is Point
    if not is_near(total, *vector_sum(a, b)):
        r_and_phi = coordinates(total)
        assert r_and_phi == vector_sum(a, b)


#!id quadrants
#!name.ru Сумма верна в любой четверти, на осях и в полюсе
#!name.en A sum is right in every quadrant, on the axes and at the pole
#!hint.ru atan, asin и acos знают только половину плоскости, а деление ломается на нуле. Угол по x и y находит math.atan2(y, x).
#!hint.en atan, asin and acos know only half the plane, and a division fails at zero. math.atan2(y, x) finds the angle from x and y.
#!points 2
#!requires Point
# check
require_coordinates()
anywhere = lab.tuple_of(
    lab.choice(1, 2, 0, 1, 5), lab.choice(0, 90, 180, 270, 45, 135, 225, 315, 20, 200, -50, 480)
)


@lab.law(150, a=anywhere, b=anywhere)
def _(a, b):
    total = Point(*a) + Point(*b)
    if not is_near(total, *vector_sum(a, b)):
        r_and_phi = coordinates(total)
        assert r_and_phi == vector_sum(a, b)


#!id operands
#!name.ru + не меняет слагаемые
#!name.en + leaves its operands alone
#!hint.ru Не присваивайте ничего полям self и other: верните новую Point.
#!hint.en Assign nothing to the fields of self or other: return a new Point.
#!requires Point
# check
require_coordinates()
a, b = Point(3, 10), Point(4, 70)
operands_before = coordinates(a), coordinates(b)
a + b
operands_after = coordinates(a), coordinates(b)
assert operands_after == operands_before


#!id turns
#!name.ru Полный оборот даёт ту же точку
#!name.en A full turn gives the same point
#!hint.ru __eq__ возвращает True или False. Углы сравнивайте по модулю 360, а x и y — с допуском, не через ==. Возле нуля math.isclose работает только с abs_tol.
#!hint.en __eq__ returns True or False. Compare angles modulo 360, and x and y with a tolerance, not with ==. Near zero, math.isclose needs an abs_tol.
#!requires Point
# check
assert (Point(1, 120) == Point(1, 480)) is True


@lab.law(r=R, phi=PHI, turns=lab.integer(-2, 2))
def _(r, phi, turns):
    assert (Point(r, phi) == Point(r, phi + 360 * turns)) is True


# With a rough π and no modulo, the error grows with each turn, and outgrows any tolerance.
assert (Point(9, 30) == Point(9, 30 + 360 * 10)) is True


#!id different
#!name.ru Разные точки не равны
#!name.en Different points are not equal
#!hint.ru У равных точек совпадают и расстояние, и направление. Иначе __eq__ возвращает False.
#!hint.en Equal points have both the same distance and the same direction. Otherwise __eq__ returns False.
#!requires Point
# check
@lab.law(20, r=R, phi=lab.integer(10, 80))
def _(r, phi):
    for other in (r + 0.25, phi), (r, phi + 5), (r, phi + 180), (r, -phi), (r, 180 - phi):
        assert (Point(r, phi) == Point(*other)) is False
        assert (Point(*other) == Point(r, phi)) is False


assert (Point(0, 30) == Point(1, 30)) is False
assert (Point(1, 30) == Point(0, 30)) is False


#!id pole
#!name.ru В полюсе угол не важен
#!name.en At the pole the angle does not matter
#!hint.ru При r = 0 любой угол задаёт одну и ту же точку плоскости.
#!hint.en With r = 0, every angle gives the same point of the plane.
#!requires Point
# check
@lab.law(10, a=PHI, b=PHI)
def _(a, b):
    assert (Point(0, a) == Point(0, b)) is True


#!id tolerance
#!name.ru Равенство выдерживает погрешность вычислений
#!name.en Equality survives rounding errors
#!hint.ru После sin и cos вместо 1 выходит 0.9999999999999999. Сравнивайте с допуском, а не через ==, и не округляйте π.
#!hint.en After sin and cos, 1 comes out as 0.9999999999999999. Compare with a tolerance, not with ==, and do not round π.
#!requires Point
# check
def is_only_rounded(total, r, phi):
    """== does allow for an error, and + has rounded by more than that."""
    return (Point(r, phi) == Point(r + 1e-12, phi + 1e-12)) is True and is_near(total, r, phi)


# The sums have whole coordinates, so a program that rounds them passes too.
@lab.law(30, r=R, phi=lab.integer(1, 89))
def _(r, phi):
    total = Point(r, phi - 60) + Point(r, phi + 60)
    if (total == Point(r, phi)) is not True and not is_only_rounded(total, r, phi):
        assert (total == Point(r, phi)) is True


# Rounding leaves opposite points to cancel out, and a rough π does not.
leftover = Point(100, 0) + Point(100, 180)
if not is_near(leftover, 0, 0):
    advice = lab.say(
        f"Point(100, 0) + Point(100, 180) даёт {leftover}, а не полюс. Похоже, π взято как 3.14: возьмите math.pi.",
        f"Point(100, 0) + Point(100, 180) gives {leftover}, not the pole. It seems that π is taken as 3.14: use math.pi.",
    )
    assert (Point(1, 0) + Point(1, 120) == Point(1, 60)) is True, advice
    lab.note(advice)

for (a, b), total in {
    ((2, 301), (2, 61)): (2, 1),
    ((1, 60), (1, 300)): (1, 0),
    ((1, 0), (1, 180)): (0, 0),
}.items():
    if (Point(*a) + Point(*b) == Point(*total)) is not True:
        lab.note(
            f"Point{a} + Point{b} у вас не равно Point{total}. Надёжнее не округлять сумму и сравнивать расстояние между точками.",
            f"Your Point{a} + Point{b} is not equal to Point{total}. It is safer to leave a sum unrounded, and to compare the distance between the points.",
        )
        break
