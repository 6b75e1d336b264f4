"""`import numpy`, for its functions of plain numbers. Anything else of it is missing."""

import math
import operator
import random
from collections.abc import Callable
from numbers import Real
from types import ModuleType
from typing import Any

from .missing import Missing
from .problems import Stop

SAME_IN_MATH = "sin cos tan sinh cosh tanh sqrt cbrt exp log log2 log10 hypot degrees radians fabs"


class Float64(float):
    """Unlike a float, it may be divided by zero."""


def _divide(a: float, b: float) -> float:
    return a / b if b else math.copysign(math.inf, a) * math.copysign(1, b) if a else math.nan


def _round(number: float, decimals: int = 0) -> float:
    return round(number, decimals)


def _is_close(a: float, b: float, rtol: float = 1e-5, atol: float = 1e-8) -> bool:
    return a == b or abs(a - b) <= atol + rtol * abs(b)


def _plain(number: Any) -> Any:
    if not isinstance(number, Real):
        raise Stop("module", name="numpy")
    return float(number) if isinstance(number, Float64) else number


def _scalar(function: Callable[..., Any]) -> Callable[..., Any]:
    def apply(*numbers: Any, **options: Any) -> Any:
        try:
            result = function(*map(_plain, numbers), **options)
        except (ValueError, ZeroDivisionError):
            result = math.nan
        if isinstance(result, complex):
            result = math.nan
        return Float64(result) if isinstance(result, float) else result

    return apply


def _add_operator(name: str, function: Callable[..., Any]) -> None:
    apply = _scalar(function)

    def forward(self: Float64, *other: object) -> Any:
        return apply(self, *other) if all(isinstance(x, Real) for x in other) else NotImplemented

    def backward(self: Float64, other: object) -> Any:
        return apply(other, self) if isinstance(other, Real) else NotImplemented

    setattr(Float64, f"__{name}__", forward)
    setattr(Float64, f"__r{name}__", backward)


for _name in ["add", "sub", "mul", "floordiv", "mod", "pow", "neg", "abs"]:
    _add_operator(_name, getattr(operator, _name))
_add_operator("truediv", _divide)

FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(math, name) for name in SAME_IN_MATH.split()},
    **{f"arc{name}": getattr(math, f"a{name}") for name in ("sin", "cos", "tan", "tan2")},
    **{name: getattr(math, name) for name in ("asin", "acos", "atan", "atan2", "gcd", "lcm")},
    **{name: getattr(math, name) for name in ("isnan", "isinf", "isfinite", "copysign")},
    "deg2rad": math.radians,
    "rad2deg": math.degrees,
    "floor": lambda x: type(x)(math.floor(x)),
    "ceil": lambda x: type(x)(math.ceil(x)),
    "sign": lambda x: type(x)((x > 0) - (x < 0)),
    "square": lambda x: x * x,
    "clip": lambda x, low, high: min(max(x, low), high),
    **dict.fromkeys(("abs", "absolute"), abs),
    **dict.fromkeys(("round", "around"), _round),
    **dict.fromkeys(("isclose", "allclose"), _is_close),
    "power": operator.pow,
    "mod": operator.mod,
    "maximum": max,
    "minimum": min,
    "float64": float,
}


def _one(draw: Callable[..., Any], most: int) -> Callable[..., Any]:
    """A size, after its `most` arguments or by name, asks for an array."""

    def apply(*args: Any, **options: Any) -> Any:
        if options or len(args) > most:
            raise Stop("module", name="numpy")
        return draw(*args)

    return apply


def _module(name: str, **members: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(members, __getattr__=lambda name: getattr(Missing("numpy"), name))
    vars(module).update(__all__=list(members), __path__=[])
    return module


numpy_random = _module(
    "numpy.random",
    seed=random.seed,
    randint=_one(random.randrange, 2),
    random=_one(random.random, 0),
    rand=_one(random.random, 0),
    uniform=_one(lambda low=0.0, high=1.0: random.uniform(low, high), 2),
    choice=_one(lambda of: random.choice(range(of) if isinstance(of, int) else of), 1),
)
numpy = _module(
    "numpy",
    **{name: _scalar(function) for name, function in FUNCTIONS.items()},
    **{name: getattr(math, name) for name in ("pi", "e", "inf", "nan")},
    random=numpy_random,
)
MODULES = {"numpy": numpy, "numpy.random": numpy_random}
