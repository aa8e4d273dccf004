"""Which class to answer for one item whose gold is uncertain.

CIQ is given item by item, so a model can be trained on it. Such a model learns to answer the class p with the highest

    expected CIQ(p) = Σ over classes g of  chance(gold is g) · CIQ(p, g)

just as accuracy teaches the mode, MAE the median and MSE the mean.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whyscore.core.arrays import Floats, difference
from whyscore.ordinal.closeness import information


@dataclass(frozen=True)
class Belief:
    """Classes count from 0 here. Each answer is a list, since classes can tie."""

    weights: list[int]
    """In proportion to the chance that gold is each class."""
    sizes: list[int]
    values: list[float]

    @cached_property
    def chances(self) -> Floats:
        return np.array([weight / sum(self.weights) for weight in self.weights])

    @cached_property
    def table(self) -> Floats:
        return information(np.array(self.sizes, dtype=float))

    @cached_property
    def expected_ciq(self) -> Floats:
        """For each answer. It is nan where a gold that has a chance has no CIQ."""
        possible = self.chances > 0
        return self.chances[possible] @ self.table[possible]

    @property
    def best(self) -> list[int]:
        """There is none if some answer's CIQ is undefined."""
        return _highest(self.expected_ciq)

    @property
    def mode(self) -> list[int]:
        return _highest(self.chances)

    @property
    def median(self) -> list[int]:
        """The classes with no more than half of the chance on either side."""
        weights, total = self.weights, sum(self.weights)
        return [
            at for at in range(len(weights)) if 2 * max(sum(weights[:at]), sum(weights[at + 1 :])) <= total
        ]

    @property
    def mean(self) -> float:
        return float(self.chances @ self.values)

    @property
    def nearest_to_mean(self) -> list[int]:
        return _highest(-np.abs(np.array(self.values) - self.mean))


def _highest(scores: Floats) -> list[int]:
    return [at for at, score in enumerate(scores) if difference(score, scores.max()) == 0]
