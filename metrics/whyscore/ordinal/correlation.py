"""Correlations, which ask only whether predictions rise with gold.

    Pearson's r  = cov(gold, predicted) / (σ of gold · σ of predicted)
    Spearman's ρ = Pearson's r of the ranks, where tied items share their mean rank

A system that is always one class too high gets full marks:

>>> from whyscore import ordinal
>>> result = ordinal.score([1, 2, 3], [2, 3, 4])
>>> result.pearson, result.spearman
(1.0, 1.0)
"""

import numpy as np

from whyscore.core.arrays import Floats, divide_or_nan
from whyscore.ordinal.confusion import Confusion
from whyscore.ordinal.record import OrdinalMetric


def pearson(table: Confusion) -> Floats:
    return _correlation(table, table.values[table.rows], table.values[table.columns])


def spearman(table: Confusion) -> Floats:
    gold_ranks, predicted_ranks = (
        np.cumsum(sizes, -1) - sizes / 2 for sizes in (table.gold, table.predicted)
    )
    return _correlation(table, gold_ranks, predicted_ranks)


def _correlation(table: Confusion, gold_numbers: Floats, predicted_numbers: Floats) -> Floats:
    def less_mean(numbers: Floats, sizes: Floats) -> Floats:
        return numbers - divide_or_nan((sizes * numbers).sum(-1), table.answered)[..., np.newaxis]

    gold, predicted = less_mean(gold_numbers, table.gold), less_mean(predicted_numbers, table.predicted)
    # Both are N times what the formula has.
    covariance = np.einsum("...g,...gp,...p->...", gold, table.counts, predicted)
    spread = np.sqrt((table.gold * gold**2).sum(-1) * (table.predicted * predicted**2).sum(-1))
    # Decided from the counts: rounding can leave a constant side with a tiny spread.
    both_vary = ((table.gold > 0).sum(-1) > 1) & ((table.predicted > 0).sum(-1) > 1)
    return divide_or_nan(covariance, spread * both_vary).clip(-1, 1)


SPEARMAN = OrdinalMetric(
    key="spearman",
    label="Spearman ρ",
    full_name="Spearman's rank correlation",
    better="higher",
    function=spearman,
    definition="The correlation of the ranks. It does not ask whether any label is right.",
    formula=r"r(\text{rank}(g), \text{rank}(p))",
    rare=True,
)
PEARSON = OrdinalMetric(
    key="pearson",
    label="Pearson r",
    full_name="Pearson's correlation",
    better="higher",
    function=pearson,
    definition="The correlation of the classes' numbers.",
    formula=r"\frac{\text{cov}(g, p)}{\sigma_g \sigma_p}",
    rare=True,
)
