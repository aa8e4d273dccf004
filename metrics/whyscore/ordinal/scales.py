"""Stevens' scales: what happens to a system's scores when the classes are given other numbers."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from whyscore.core.arrays import Floats
from whyscore.core.language import tr, translatable
from whyscore.ordinal.confusion import Confusion, from_matrix
from whyscore.ordinal.result import Result

Sides = Literal["both", "system"]

MAPS: dict[str, tuple[str, Callable[[Floats], Floats]]] = {
    "bijection": (translatable("swap first two"), lambda x: x[[1, 0, *range(2, len(x))]]),
    "increasing": ("x³", lambda x: x**3),
    "linear": ("2x + 3", lambda x: 2 * x + 3),
    "scaling": ("2x", lambda x: 2 * x),
}
"""One map of each kind that the nominal, ordinal, interval and ratio scales allow. Each allows the later ones too."""


def map_name(kind: str) -> str:
    return tr(MAPS[kind][0])


def relabelled(table: Confusion, numbers: Floats, sides: Sides = "both") -> Result:
    """Class i is called numbers[i], on both sides or in the system's answers alone."""
    of_gold = numbers if sides == "both" else table.values
    values = np.union1d(of_gold, numbers)
    rows, columns = np.searchsorted(values, of_gold), np.searchsorted(values, numbers)
    counts = np.zeros((*table.counts.shape[:-2], len(values), len(values)))
    counts[..., rows[:, np.newaxis], columns] = table.counts
    return Result(from_matrix(counts, values))


def under_each_map(table: Confusion, sides: Sides) -> dict[str, Result]:
    return {name: relabelled(table, rename(table.values), sides) for name, (_, rename) in MAPS.items()}
