"""Metrics that charge an error by the distance between the classes' numbers."""

import numpy as np

from whyscore.ordinal.confusion import Confusion, Floats, divide, weighted_sum


def mae(table: Confusion) -> Floats:
    return divide(weighted_sum(table.counts, table.distances), table.answered)


def mse(table: Confusion) -> Floats:
    return divide(weighted_sum(table.counts, table.distances**2), table.answered)


def macro_mae(table: Confusion) -> Floats:
    """The mean over gold's classes of each one's MAE."""
    per_class = divide((table.counts * table.distances).sum(-1), table.gold)
    return divide(np.nansum(per_class, axis=-1), (table.gold > 0).sum(-1))


def kappa_linear(table: Confusion) -> Floats:
    return _kappa(table, table.distances)


def kappa_quadratic(table: Confusion) -> Floats:
    return _kappa(table, table.distances**2)


def _kappa(table: Confusion, cost: Floats) -> Floats:
    """1 − the cost observed / the cost expected if gold and system were independent."""
    expected = ((table.gold @ cost) * table.predicted).sum(-1)
    return 1 - divide(weighted_sum(table.counts, cost) * table.answered, expected)
