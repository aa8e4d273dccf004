"""Scoring resamples of ordinal items or topics, many at once."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from whyscore import ordinal
from whyscore.analysis.evaluation import Resampler, Scores
from whyscore.core.arrays import Floats, Integers
from whyscore.core.own import OwnMetric
from whyscore.formats.ratings import Ratings
from whyscore.ordinal.confusion import Confusion
from whyscore.ordinal.record import OrdinalMetric


def resampler(
    ratings: Ratings, tables: Mapping[str, Confusion], metrics: Mapping[str, OrdinalMetric]
) -> Resampler:
    """`tables` are the systems' compact ones. A resample has no row or column that they lack."""
    from scipy.sparse import csr_array  # Slow to import, and only intervals need it.

    shapes = [(len(table.gold), len(table.predicted) + 1) for table in tables.values()]
    widths = [rows * columns for rows, columns in shapes]
    cells = [_cells(table, ratings.gold, ratings.systems[name]) for name, table in tables.items()]
    if ratings.topics is None:
        # Items with the same gold and predictions are interchangeable, so millions are drawn as a few kinds.
        kind_of_item = np.ravel_multi_index(cells, widths)
        patterns, counts = np.unique(kind_of_item, return_counts=True)
        cells, kinds = list(np.unravel_index(patterns, widths)), np.arange(len(patterns))
    else:
        kind_of_item = kinds = ratings.topics
        counts = np.ones(kinds.max() + 1, dtype=np.int64)
    spreads = [
        csr_array((np.ones(len(kinds)), (kinds, each)), shape=(len(counts), width))
        for each, width in zip(cells, widths, strict=True)
    ]
    own = {key: metric for key, metric in metrics.items() if isinstance(metric, OwnMetric)}
    members = _Members(kind_of_item, whole=ratings.topics is not None) if own else None

    def score(weights: Floats) -> list[Scores]:
        found: list[Scores] = []
        for table, shape, spread in zip(tables.values(), shapes, spreads, strict=True):
            stack = (weights @ spread).reshape(len(weights), *shape)
            result = ordinal.Result(
                replace(table, counts=np.ascontiguousarray(stack[..., 1:]), missing=stack[..., 0])
            )
            found.append(
                {
                    key: np.empty(len(weights)) if key in own else result[metric]
                    for key, metric in metrics.items()
                }
            )
        for at, drawn in enumerate(map(members.drawn, weights) if members else ()):
            for scores, (name, table) in zip(found, tables.items(), strict=True):
                result = ordinal.Result(
                    replace(table, items=(ratings.gold[drawn], ratings.systems[name][drawn]))
                )
                for key, metric in own.items():
                    scores[key][at] = result[metric]
        return found

    return Resampler(counts, score, len(counts) + sum(widths) + len(own) * len(tables) * len(ratings.gold))


def _cells(table: Confusion, gold: Integers, predicted: Integers) -> Integers:
    """Each item's place in the table, with a first column for no prediction."""
    row_of, column_of = np.zeros((2, len(table.values) + 1), dtype=np.int64)
    row_of[:-1][table.rows] = np.arange(len(table.gold))
    column_of[:-1][table.columns] = 1 + np.arange(len(table.predicted))
    cells: Integers = row_of[gold] * (len(table.predicted) + 1) + column_of[predicted]
    return cells


class _Members:
    """The items behind a draw of kinds, for a user's metric. They keep the order that they have in the file."""

    def __init__(self, kind_of_item: Integers, whole: bool) -> None:
        _, self._kinds, self._sizes = np.unique(kind_of_item, return_inverse=True, return_counts=True)
        self._by_kind, self._starts = (
            np.argsort(self._kinds, kind="stable"),
            self._sizes.cumsum() - self._sizes,
        )
        self._whole, self._rng = whole, np.random.default_rng(0)

    def drawn(self, weights: Floats) -> Integers:
        times = weights.astype(np.int64)
        if self._whole:
            return np.repeat(np.arange(len(self._kinds)), times[self._kinds])
        kinds = np.repeat(np.arange(len(times)), times)
        return np.sort(self._by_kind[self._starts[kinds] + self._rng.integers(self._sizes[kinds])])
