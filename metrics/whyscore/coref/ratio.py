"""Recall and precision as sums of integer fractions, so that one computation gives float and exact."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar

import numpy as np

from whyscore.coref.overlap import Integers, Overlap, totals

Direction = Literal["recall", "precision"]
DIRECTIONS: tuple[Direction, ...] = ("recall", "precision")
Working = TypeVar("Working")


class Exact(NamedTuple):
    recall: Fraction
    precision: Fraction
    f1: Fraction


@dataclass(frozen=True, eq=False)
class Ratio:
    """Σ (tops / bottoms) over Σ weights. The term `i` belongs to the cluster `owners[i]`.

    0/0 counts as 0, as in the reference scorer.
    """

    tops: Integers
    bottoms: Integers
    owners: Integers
    weights: Integers
    """What each cluster adds to the denominator."""

    @classmethod
    def of_counts(cls, found: Integers, wanted: Integers) -> Ratio:
        return cls(found, np.ones_like(found), np.arange(len(found)), wanted)

    @cached_property
    def denominator(self) -> int:
        return int(self.weights.sum())

    @cached_property
    def numerator(self) -> Fraction:
        tops_by_bottom: dict[int, int] = {}
        for top, bottom in zip(self.tops.tolist(), self.bottoms.tolist(), strict=True):
            tops_by_bottom[bottom] = tops_by_bottom.get(bottom, 0) + top
        return sum((Fraction(top, bottom) for bottom, top in tops_by_bottom.items()), Fraction())

    @cached_property
    def value(self) -> float:
        return float(divide(float((self.tops / self.bottoms).sum()), self.denominator))

    @property
    def exact(self) -> Fraction:
        return Fraction(divide(self.numerator, self.denominator))


def divide(top: Any, bottom: Any) -> Any:
    """top / bottom, or 0 where nothing was asked for. Takes floats, fractions or arrays."""
    return top / (bottom + (bottom == 0))


def harmonic_mean(recall: Any, precision: Any) -> Any:
    return divide(2 * recall * precision, recall + precision)


class Scores(ABC):
    """What every metric offers: three floats, and the same three as fractions."""

    recall: float
    precision: float
    f1: float

    @property
    @abstractmethod
    def exact(self) -> Exact: ...

    def __repr__(self) -> str:
        return (
            f"{type(self).__name__}(recall={self.recall:.6g}, precision={self.precision:.6g}, "
            f"f1={self.f1:.6g})"
        )


class Metric(Scores, Generic[Working]):
    """A metric whose precision is its recall with the sides swapped."""

    def __init__(self, overlap: Overlap) -> None:
        self._tables = {"recall": overlap, "precision": overlap.swapped}
        self.ratios = {direction: self._recall(self._tables[direction]) for direction in DIRECTIONS}
        self.recall = self.ratios["recall"].value
        self.precision = self.ratios["precision"].value
        self.f1 = harmonic_mean(self.recall, self.precision)

    @cached_property
    def exact(self) -> Exact:
        recall, precision = (self.ratios[direction].exact for direction in DIRECTIONS)
        return Exact(recall, precision, harmonic_mean(recall, precision))

    def working(self, direction: Direction = "recall") -> Working:
        """The steps behind recall or precision. Built when asked for."""
        return self._working(self._tables[direction], self.ratios[direction])

    @abstractmethod
    def _recall(self, overlap: Overlap) -> Ratio: ...

    @abstractmethod
    def _working(self, overlap: Overlap, ratio: Ratio) -> Working: ...


def per_row(overlap: Overlap, values: Integers) -> Integers:
    """Add up a value of each cell for each own cluster."""
    return totals(overlap.rows, values, len(overlap.own.sizes))
