"""Array types, and arithmetic that must say what it does at 0/0 or with rounding noise."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

# Rounding leaves about 1e-15. One item among a billion still moves a score by far more than this.
_NOISE = 1e-12


def divide_or_zero(top: Any, bottom: Any) -> Any:
    """Coreference's rule: 0/0 is 0. Takes floats, fractions or arrays."""
    return top / (bottom + (bottom == 0))


def divide_or_nan(top: Any, bottom: Any) -> Floats:
    """The ordinal rule: a score with nothing to divide by is undefined."""
    quotient: Floats = top / np.where(bottom == 0, np.nan, bottom)
    return quotient


def difference(after: Any, before: Any) -> Any:
    """after − before, and exactly 0 where they differ only by rounding."""
    gap = np.subtract(after, before)
    return np.where(np.abs(gap) <= _NOISE * np.maximum(1, np.abs(before)), 0.0, gap)


def totals(groups: Integers, values: Integers, length: int) -> Integers:
    """The sum of `values` in each group."""
    sums = np.zeros(length, dtype=np.result_type(values, np.int64))
    np.add.at(sums, groups, values)
    return sums
