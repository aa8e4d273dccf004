"""How numbers, and changes in them, are written."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import isnan

from whyscore.core.language import tr, tr_count
from whyscore.core.wording import listed, sentence, sentences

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


def latex_result(value: Fraction) -> list[str]:
    """The last steps of a formula: the exact value if it is short, then its decimal."""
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


def went(metric: str, rise: float | Fraction, cause: str) -> str:
    """
    >>> went("MUC", -0.1, "a link is lost")
    'MUC fell: a link is lost.'
    """
    if not rise:
        return tr("{metric} did not move: {cause}.", metric=metric, cause=cause)
    if rise > 0:
        return tr("{metric} rose: {cause}.", metric=metric, cause=cause)
    return tr("{metric} fell: {cause}.", metric=metric, cause=cause)


def verdict(gains: dict[str, int]) -> str:
    """Which of A and B each metric prefers, given the sign of B's gain on each.

    >>> verdict({"MUC": 0, "B³": 1, "LEA": -1})
    'The metrics disagree: LEA prefers A; B³ prefers B. MUC cannot tell them apart.'
    """
    for_a, blind, for_b = ([name for name, gain in gains.items() if gain == sign] for sign in (-1, 0, 1))
    if not for_a and not for_b:
        return tr("No metric can tell A and B apart.")
    longest = max(for_a, blind, for_b, key=len)

    def who(names: list[str]) -> str:
        return (
            tr("the other {count}", count=len(names))
            if names is longest and len(names) > 6
            else listed(names, 20)
        )

    def prefer(names: list[str], side: str) -> str:
        return tr_count(
            "{metrics} prefers {system}",
            "{metrics} prefer {system}",
            len(names),
            metrics=who(names),
            system=side,
        )

    tied = [tr("{metrics} cannot tell them apart", metrics=who(blind))] if blind else []
    winner = "A" if for_a else "B"
    if for_a and for_b:
        fewer, more = sorted([(for_a, "A"), (for_b, "B")], key=lambda side: len(side[0]))
        clauses = [tr("The metrics disagree: {one}; {other}", one=prefer(*fewer), other=prefer(*more)), *tied]
    elif blind:
        clauses = [*tied, prefer(for_a or for_b, winner)][:: -1 if blind is longest else 1]
    else:
        clauses = [tr("Every metric prefers {system}", system=winner)]
    return sentences(*map(sentence, clauses))
