"""Recall and precision as sums of integer fractions, so that one computation gives float and exact."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple

from whyscore.core.arrays import Floats, Integers, divide_or_zero

Direction = Literal["recall", "precision"]
DIRECTIONS: tuple[Direction, ...] = ("recall", "precision")


class Exact(NamedTuple):
    recall: Fraction
    precision: Fraction
    f1: Fraction


@dataclass(frozen=True, eq=False)
class Fractions:
    """An array of fractions, kept as whole numbers."""

    tops: Integers
    bottoms: Integers

    def times(self, factors: Integers) -> "Fractions":
        return Fractions(self.tops * factors, self.bottoms)

    def total(self) -> Fraction:
        tops_by_bottom: dict[int, int] = {}
        for top, bottom in zip(self.tops.tolist(), self.bottoms.tolist(), strict=True):
            tops_by_bottom[bottom] = tops_by_bottom.get(bottom, 0) + top
        return sum((Fraction(top, bottom) for bottom, top in tops_by_bottom.items()), Fraction())


@dataclass(frozen=True, eq=False)
class Ratio:
    """Σ earned / Σ possible, with a term of each for each cluster. 0/0 counts as 0, as in the reference scorer."""

    earned: Integers | Fractions
    possible: Integers

    @cached_property
    def numerator(self) -> Fraction:
        earned = self.earned
        return earned.total() if isinstance(earned, Fractions) else Fraction(int(earned.sum()))

    @cached_property
    def denominator(self) -> int:
        return int(self.possible.sum())

    @property
    def is_zero_over_zero(self) -> bool:
        return not self.denominator

    @property
    def terms(self) -> Floats:
        earned = self.earned
        return earned.tops / earned.bottoms if isinstance(earned, Fractions) else earned.astype(float)

    @cached_property
    def value(self) -> float:
        return float(divide_or_zero(float(self.terms.sum()), self.denominator))

    @property
    def exact(self) -> Fraction:
        return Fraction(divide_or_zero(self.numerator, self.denominator))


def harmonic_mean(recall: Any, precision: Any) -> Any:
    return divide_or_zero(2 * recall * precision, recall + precision)
