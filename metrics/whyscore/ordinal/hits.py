"""Metrics that see the classes as names, with no order."""

import numpy as np

from whyscore.ordinal.confusion import Confusion, Floats, divide


def accuracy(table: Confusion) -> Floats:
    """Correct items / all items. An item with no prediction is wrong."""
    return divide(np.trace(table.counts, axis1=-2, axis2=-1), table.sizes.sum(-1))


def macro_f1(table: Confusion) -> Floats:
    """The mean F1 of the classes that gold or the system uses."""
    either = table.gold + table.predicted
    f1 = divide(2 * np.diagonal(table.counts, axis1=-2, axis2=-1), either)
    return divide(np.nansum(f1, axis=-1), (either > 0).sum(-1))


def mutual_information(table: Confusion) -> Floats:
    """Σ p(g, p) · log2(p(g, p) / (p(g) · p(p))), in bits."""
    counts = table.counts
    by_chance = table.gold[..., np.newaxis] * table.predicted[..., np.newaxis, :]
    seen = counts * np.asarray(table.answered)[..., np.newaxis, np.newaxis]
    ratio = np.divide(seen, by_chance, out=np.ones_like(counts), where=counts > 0)
    return divide((counts * np.log2(ratio)).sum((-2, -1)).clip(min=0), table.answered)
