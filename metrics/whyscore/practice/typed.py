"""A number as a student types it. A sum is parsed and worked out here, and is never run as code."""

import ast
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from math import isfinite, log2

from whyscore.core.errors import InputError
from whyscore.core.language import tr
from whyscore.core.wording import quoted

LONGEST = 200
FEWEST_PLACES = 2
# Digits past these may be a program's rounding noise: single precision has about seven.
_MOST_PLACES = 6

_WIDE = {code: code - 0xFEE0 for code in range(ord("！"), ord("～") + 1)}
# What people write, and what a Japanese keyboard gives for the same keys.
_SIGNS = str.maketrans("×x·÷・−–ー。、,[]", "***//---...()")
_NUMBER = re.compile(r"(log2)|((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,2})?)(\s*%)?")
_OPERATORS: dict[type[ast.AST], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_LARGEST = 10**15


@dataclass(frozen=True)
class Typed:
    value: Fraction
    places: int | None
    """How many decimal places it was rounded to, or None if it is exact."""
    is_plain: bool = False
    """Whether it is one number, with no sum or percent sign."""

    def fits(self, exact: Fraction | float) -> bool:
        """Whether it is that number, or that number rounded to enough places. A half may go either way.

        >>> [read_number(text).fits(Fraction(17, 30)) for text in ("17/30", "0.57", "57%", "0.6", "0.56")]
        [True, True, True, False, False]
        """
        if not isfinite(exact):
            return False
        if self.places is not None and self.places >= FEWEST_PLACES:
            return self._units_from(exact) <= 0.5 + 1e-7
        return self.value == exact if isinstance(exact, Fraction) else abs(self.value - exact) < 1e-12

    def is_too_rough_for(self, exact: Fraction | float) -> bool:
        return self.places is not None and self.places < FEWEST_PLACES and self._units_from(exact) <= 0.5

    def is_just_off(self, exact: Fraction | float) -> bool:
        """As when digits are cut off, or a sum is made of rounded numbers."""
        return self.places is not None and self.places >= FEWEST_PLACES and self._units_from(exact) < 1

    def as_percentage(self) -> "Typed":
        return Typed(self.value / 100, min((self.places or 0) + 2, _MOST_PLACES))

    def _units_from(self, exact: Fraction | float) -> float:
        return float(abs(self.value - Fraction(exact)) * 10 ** (self.places or 0))


def read_number(text: str) -> Typed:
    """
    >>> [str(read_number(text).value) for text in ("3/5", "0,6", "６０％", "1/3 + 1/4", "3²/5", "-log2(1/8)")]
    ['3/5', '3/5', '3/5', '7/12', '9/5', '3']
    """
    if len(text) > LONGEST:
        raise InputError(tr("An answer can have at most {count} characters.", count=LONGEST))
    plain = text.translate(_WIDE).lower().translate(_SIGNS).replace("₂", "2").strip().lstrip("=≈").strip()
    plain = re.sub(r"^([0-9.]+)\s+(?:out )?of\s+([0-9.]+)$", r"\1/\2", plain)
    numbers: dict[str, Typed] = {}

    def named(match: re.Match[str]) -> str:
        if match[1]:
            return match[1]
        name = f"N{len(numbers)}"
        numbers[name] = _literal(match[2]).as_percentage() if match[3] else _literal(match[2])
        return f" {name} "

    # Python would misread numbers such as 07 and 60%, so it only sees a name for each.
    formula = _NUMBER.sub(named, re.sub(r"²|(\^|\*\*)\s*2(?![0-9.])", "**TWO", plain))
    try:
        if not re.fullmatch(r"(N\d+|TWO|log2|[-+*/()\s])+", formula):
            raise SyntaxError
        tree = ast.parse(" ".join(formula.split()), mode="eval").body
        value = _value(tree, numbers)
    except SyntaxError:
        raise InputError(
            tr("{text} is not a number. Write one like 3/5, 0.6, 60% or 1/3 + 1/4.", text=quoted(text))
        ) from None
    except (ArithmeticError, ValueError):
        raise InputError(
            tr(
                "{text} has no value: it divides by 0, takes the log of 0 or less, or is too large.",
                text=quoted(text),
            )
        ) from None
    if isinstance(tree, ast.Name):
        return numbers[tree.id]
    if re.fullmatch(r"-\s*N0\s*", formula):
        return replace(numbers["N0"], value=value)
    # A sum is as exact as its roughest rounded number. One place, as in 52.5 items, is not a rounding.
    rounded = [each.places for each in numbers.values() if each.places and each.places >= FEWEST_PLACES]
    places = min(rounded, default=_MOST_PLACES if "log2" in plain else None)
    return Typed(value, places)


def _literal(digits: str) -> Typed:
    number = Decimal(digits)
    places = -int(number.as_tuple().exponent)
    return Typed(Fraction(number), min(places, _MOST_PLACES) if places > 0 else None, is_plain=True)


def _value(node: ast.expr, numbers: dict[str, Typed]) -> Fraction:
    match node:
        case ast.Name(id=name) if name in numbers:
            value = numbers[name].value
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            value = _value(operand, numbers) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left=base, op=ast.Pow(), right=ast.Name(id="TWO")):
            value = _value(base, numbers) ** 2
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            value = _OPERATORS[type(sign)](_value(left, numbers), _value(right, numbers))
        case ast.Call(func=ast.Name(id="log2"), args=[argument]):
            value = Fraction(log2(_value(argument, numbers)))
        case _:
            raise SyntaxError
    # Squares of squares would otherwise take all the memory there is.
    if abs(value) > _LARGEST or value.denominator.bit_length() > 4000:
        raise OverflowError
    return value
