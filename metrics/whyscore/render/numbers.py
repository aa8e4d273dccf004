"""How numbers, and changes in them, are written."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import isnan

from whyscore.core.language import tr

PLACES = 4
"""In a report."""

# Past this, a fraction tells a reader less than its decimal does.
_LONGEST_DENOMINATOR = 9999


def decimal(value: float | Fraction, places: int = 3) -> str:
    """Rounded as by hand: a half goes up.

    >>> decimal(Fraction(1, 16)), decimal(-0.0001), decimal(-2.5), decimal(float("nan"))
    ('0.063', '0.000', '−2.500', 'undefined')
    """
    number = float(value)
    if isnan(number):
        return tr("undefined")
    if abs(number) >= 1e9:
        return f"{number:.3g}".replace("-", "−")
    rounded = Decimal(f"{number:.12f}").quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return f"{rounded if rounded else abs(rounded):f}".replace("-", "−")


def brief(value: float) -> str:
    """
    >>> brief(343.0), brief(52.5), brief(0.1 + 0.2)
    ('343', '52.5', '0.3')
    """
    return f"{value:.12g}"


def signed(value: float) -> str:
    """The same, with a real minus sign.

    >>> signed(-0.5)
    '−0.5'
    """
    return brief(value).replace("-", "−")


def percent(share: float) -> str:
    if isnan(share):
        return "–"
    return "<1%" if 0 < share < 0.005 else f"{decimal(100 * share, 0)}%"


def is_short(value: Fraction) -> bool:
    return value.denominator <= _LONGEST_DENOMINATOR


def latex_words(words: str) -> str:
    """Never a user's text."""
    return rf"\text{{{words}}}"


def latex_fraction(value: Fraction) -> str:
    if value.denominator == 1:
        return str(value)
    return rf"\dfrac{{{value.numerator}}}{{{value.denominator}}}" if is_short(value) else decimal(value)


def written(value: float | Fraction) -> str:
    """Exactly, if that is short.

    >>> [written(each) for each in (Fraction(7, 16), Fraction(4), 0.4375, 52.5, -3.0, -0.0)]
    ['7/16', '4', '0.438', '52.5', '−3', '0']
    """
    if isinstance(value, Fraction) and is_short(value):
        return str(value).replace("-", "−")
    return signed(round(float(value), 3) + 0) if _has_three_places(value) else decimal(value)


def with_its_decimal(text: str, value: float | Fraction) -> str:
    """
    >>> with_its_decimal("4/5", Fraction(4, 5)), with_its_decimal("2/3", Fraction(2, 3))
    ('4/5 = 0.800', '2/3 ≈ 0.667')
    """
    return f"{text} {'=' if _has_three_places(value) else '≈'} {decimal(value)}"


def _has_three_places(value: float | Fraction) -> bool:
    return abs(round(float(value), 3) - value) < 1e-12


def latex_number(text: str) -> str:
    r"""Of a number as `written` gives it.

    >>> print(latex_number("3/6"), latex_number("−0.5"))
    \dfrac{3}{6} -0.5
    """
    top, _, bottom = text.replace("−", "-").partition("/")
    return rf"\dfrac{{{top}}}{{{bottom}}}" if bottom else top


def latex_result(value: float | Fraction) -> list[str]:
    """The last steps of a formula: the exact value if it is short, then its decimal."""
    if not isinstance(value, Fraction):
        return [("= " if _has_three_places(value) else r"\approx ") + latex_number(written(value))]
    if value.denominator == 1:
        return [f"= {value}"]
    exact = [rf"= \frac{{{value.numerator}}}{{{value.denominator}}}"] if is_short(value) else []
    sign = "=" if (1000 * value).denominator == 1 else r"\approx"
    return [*exact, f"{sign} {decimal(value)}"]


def change(difference: float | Fraction) -> str:
    """
    >>> change(0.25), change(-0.0001), change(0)
    ('▲0.250', '▼<0.001', '=')
    """
    if isnan(difference):
        return "–"
    if difference == 0:
        return "="
    amount = abs(float(difference))
    size = "<0.001" if amount < 0.0005 else decimal(amount, 3 if amount < 100 else 0)
    return ("▲" if difference > 0 else "▼") + size
