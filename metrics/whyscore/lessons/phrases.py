"""The two things that a lesson can say about numbers: {b3.f1} in a text, and `b3.f1 > muc.f1`.

Both are read by a pattern and looked up in a table. Nothing is ever evaluated as code.
"""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from fractions import Fraction
from math import isnan

from whyscore.core.arrays import difference
from whyscore.core.errors import InputError
from whyscore.core.wording import quoted
from whyscore.explain.numbers import brief, decimal, percent
from whyscore.labs.scene import Number

Quantities = Mapping[str, Number]

_NAME = r"[A-Za-z][\w.]*"
_TERM = rf"({_NAME}|-?\d{{1,12}}(?:\.\d{{1,12}}|/[1-9]\d{{0,11}})?)"
_CONDITION = re.compile(rf"\s*{_TERM}\s*(==|!=|<=|>=|<|>|~)\s*{_TERM}\s*", re.ASCII)
_PLACEHOLDER = re.compile(rf"\{{\{{|\}}\}}|\{{({_NAME})(?::(\w*))?\}}", re.ASCII)
_SIGNS = {"==": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}


def filled(text: str, quantities: Quantities) -> str:
    """
    >>> filled("{x}, {x:fraction}, {x:1}, {n}, {a, b}, {{a}}", {"x": Fraction(5, 6), "n": 3})
    '0.833, 5/6, 0.8, 3, {a, b}, {a}'
    """
    return _PLACEHOLDER.sub(
        lambda match: _written(_look_up(match[1], quantities), match[2]) if match[1] else match[0][0], text
    )


def _written(value: Number, style: str | None) -> str:
    if style is None:
        return str(value) if isinstance(value, int) else decimal(value)
    if style == "fraction":
        return brief(value) if isinstance(value, float) else str(value)
    if style == "percent":
        return percent(float(value))
    if re.fullmatch("[0-9]", style):
        return decimal(value, int(style))
    raise InputError(
        f"{quoted(':' + style)} is no style. Use :fraction, :percent or a number of decimals, such as :2."
    )


def holds(condition: str, quantities: Quantities) -> bool:
    """`a ~ 0.46` says that a rounds to 0.46. Nothing holds of an undefined score."""
    match = _CONDITION.fullmatch(condition)
    if not match:
        raise InputError(
            f"{quoted(condition)} must be one comparison, such as “b3.f1 > start.b3.f1” or “cem >= 0.5”."
        )
    left, right = (
        _look_up(term, quantities) if term[0].isalpha() else Fraction(term) for term in (match[1], match[3])
    )
    if isnan(left) or isnan(right):
        return False
    if match[2] == "~":
        if not re.fullmatch(r"-?[\d.]+", match[3]):
            raise InputError(f"In {quoted(condition)}, ~ must be followed by a decimal, such as 0.46.")
        places = len(match[3].partition(".")[2])
        return decimal(left, places) == decimal(right, places)
    inexact = isinstance(left, float) or isinstance(right, float)
    gap = float(difference(float(left), float(right))) if inexact else left - right
    return (gap > 0) - (gap < 0) in _SIGNS[match[2]]


def _look_up(name: str, quantities: Quantities) -> Number:
    if name not in quantities:
        close = get_close_matches(name, quantities, 1)
        advice = f"Did you mean {quoted(close[0])}?" if close else "For a brace in a text, write it twice."
        raise InputError(f"This step has no number called {quoted(name)}. {advice}")
    return quantities[name]
