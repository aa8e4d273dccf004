"""A lesson's claims and goals, such as `b3.f1 > muc.f1`: whether one holds, and in plain words why not."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from math import isnan
from typing import NamedTuple

from whyscore.core.arrays import Number, difference, rise_from
from whyscore.core.language import tr, translatable
from whyscore.core.wording import listed, quoted, sentence
from whyscore.lessons.faults import FieldFault
from whyscore.lessons.names import NAME, Quantities, key_for
from whyscore.render.numbers import decimal, is_short

START, OF_A = "start.", "A."

_TERM = rf"({NAME}|-?\d{{1,12}}(?:\.\d{{1,12}}|/[1-9]\d{{0,11}})?)"
_COMPARISON = re.compile(rf"\s*{_TERM}\s*(==|!=|<=|>=|<|>|~)\s*{_TERM}\s*", re.ASCII)
_SIGNS = {"==": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}
_MUST = {
    "==": translatable("{subject} is {value}, and must be {target}"),
    "!=": translatable("{subject} is {value}, and must differ from {target}"),
    "<": translatable("{subject} is {value}, and must be below {target}"),
    "<=": translatable("{subject} is {value}, and must be at most {target}"),
    ">": translatable("{subject} is {value}, and must be above {target}"),
    ">=": translatable("{subject} is {value}, and must be at least {target}"),
    "~": translatable("{subject} is {value}, and must round to {target}"),
}


class _Term(NamedTuple):
    text: str
    """A quantity's key, or a number as it was written."""
    value: Number

    @property
    def is_name(self) -> bool:
        return self.text[0].isalpha()

    @property
    def can_move(self) -> bool:
        return self.is_name and not self.text.startswith((START, OF_A))


class _Comparison(NamedTuple):
    left: _Term
    sign: str
    right: _Term

    @property
    def holds(self) -> bool:
        left, right = self.left.value, self.right.value
        if isnan(left) or isnan(right):
            return False
        if self.sign == "~":
            places = len(self.right.text.partition(".")[2])
            return decimal(left, places) == decimal(right, places)
        gap = rise_from(left, right)
        return (gap > 0) - (gap < 0) in _SIGNS[self.sign]


def _alternatives(condition: str, quantities: Quantities) -> list[_Comparison]:
    def term(text: str) -> _Term:
        key = key_for(text, quantities) if text[0].isalpha() else None
        return _Term(key, quantities[key]) if key else _Term(text, Fraction(text))

    found = []
    for part in re.split(r"\s+or\s+", condition):
        if not (match := _COMPARISON.fullmatch(part)):
            raise FieldFault(
                f"{quoted(part)} must be one comparison, such as “b3.f1 > start.b3.f1” or “cem >= 0.5”.",
                tr("Give each condition a number to compare with."),
            )
        if match[2] == "~" and not re.fullmatch(r"-?[\d.]+", match[3]):
            raise FieldFault(
                f"In {quoted(part)}, ~ must be followed by a decimal, such as 0.46.",
                tr("“rounds to” needs a decimal that you type, such as 0.46."),
            )
        found.append(_Comparison(term(match[1]), match[2], term(match[3])))
    return found


def holds(condition: str, quantities: Quantities) -> bool:
    """`a ~ 0.46` says that a rounds to 0.46. Nothing holds of an undefined score."""
    return any(each.holds for each in _alternatives(condition, quantities))


def why_false(claim: str, quantities: Quantities) -> str:
    """
    >>> why_false("x == 0.667", {"x": 2 / 3})
    '“x == 0.667” is false at the starting position, where x is 0.666667. For “rounds to”, write ~.'
    """
    comparisons = _alternatives(claim, quantities)
    terms = {
        term.text: term.value for each in comparisons for term in (each.left, each.right) if term.is_name
    }
    values = listed([f"{name} is {_written(value, False, 6)}" for name, value in terms.items()])
    rounds = any(
        each.sign == "==" and not each.right.is_name and each._replace(sign="~").holds for each in comparisons
    )
    where = values and f", where {values}"
    advice = " For “rounds to”, write ~." if rounds else ""
    return f"{quoted(claim)} is false at the starting position{where}.{advice}"


def named(key: str, described: Callable[[str], str]) -> str:
    """A number's name in plain words."""
    if key.startswith(START):
        return tr("{name} at the start", name=named(key.removeprefix(START), described))
    return (
        tr("{name} for A", name=described(key.removeprefix(OF_A))) if key.startswith(OF_A) else described(key)
    )


def shortfall(condition: str, quantities: Quantities, described: Callable[[str], str]) -> str:
    """
    >>> shortfall("start.x < x", {"x": 0.5, "start.x": 0.75}, {"x": "the score"}.get)
    'The score is 0.500, and must be above 0.750, where it began.'
    """

    def name(key: str) -> str:
        return named(key, described)

    def clause(left: _Term, sign: str, right: _Term) -> str:
        if right.can_move and not left.can_move and sign != "~":
            return clause(right, sign.translate(str.maketrans("<>", "><")), left)
        # Two numbers that differ must not read the same.
        alike = decimal(left.value) == decimal(right.value) and difference(
            float(left.value), float(right.value)
        )
        ours, theirs = (_written(each.value, "/" in right.text, 8 if alike else 3) for each in (left, right))
        targets = {
            START + left.text: tr("{value}, where it began", value=theirs),
            OF_A + left.text: tr("A's {value}", value=theirs),
        }
        target = (
            targets.get(right.text, tr("{name}, {value}", name=name(right.text), value=theirs))
            if right.is_name
            else right.text
        )
        subject = name(left.text) if left.is_name else tr("a fixed number")
        if left.can_move and OF_A + left.text in quantities:
            subject = tr("{name} for B", name=subject)
        return tr(_MUST[sign], subject=subject, value=ours, target=target)

    clauses = (clause(*each) for each in _alternatives(condition, quantities))
    return sentence(reduce(lambda one, other: tr("{one}; or else {other}", one=one, other=other), clauses))


def _written(value: Number, as_fraction: bool, places: int) -> str:
    exact = isinstance(value, int) or (as_fraction and isinstance(value, Fraction) and is_short(value))
    return str(value) if exact else decimal(value, places)
