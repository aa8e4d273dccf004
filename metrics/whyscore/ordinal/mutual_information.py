"""Mutual information: how many bits the prediction tells about the gold.

    MI = Σ P(g, p) · log2( P(g, p) / (P(g) · P(p)) )

A system that swaps two equally common classes still tells which is which, and that is one bit:

>>> from whyscore import ordinal
>>> ordinal.score([1, 1, 2, 2], [2, 2, 1, 1]).mi
1.0
"""

import numpy as np

from whyscore.core.arrays import Floats, divide_or_nan
from whyscore.ordinal.confusion import Confusion
from whyscore.ordinal.record import OrdinalMetric


def mutual_information(table: Confusion) -> Floats:
    # Both are N² times a probability, which keeps whole numbers whole.
    together = table.counts * np.asarray(table.answered)[..., np.newaxis, np.newaxis]
    by_chance = table.gold[..., np.newaxis] * table.predicted[..., np.newaxis, :]
    times_chance = np.divide(together, by_chance, out=np.ones_like(together), where=together > 0)
    bits = (table.counts * np.log2(times_chance)).sum((-2, -1))
    return divide_or_nan(bits.clip(min=0), table.answered)


MUTUAL_INFORMATION = OrdinalMetric(
    key="mi",
    label="Mutual info",
    short_label="MI",
    rare=True,
    full_name="Mutual information",
    better="higher",
    function=mutual_information,
    definition="How many bits the prediction tells about the gold. It ignores order, and which class is which.",
    formula=r"\sum_{g,p} P(g,p) \log_2 \frac{P(g,p)}{P(g) P(p)}",
    interval_caveat="Resampling inflates mutual information, so its interval and p are rough.",
)
