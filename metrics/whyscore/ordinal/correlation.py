"""Metrics that ask only whether predictions rise with gold."""

import numpy as np

from whyscore.ordinal.confusion import Confusion, Floats, divide


def kendall_a(table: Confusion) -> Floats:
    """(concordant − discordant pairs) / all pairs. Ties count for nothing, so even a perfect system is below 1."""
    return divide(_concordance(table), table.answered * (table.answered - 1) / 2)


def kendall_b(table: Confusion) -> Floats:
    """(concordant − discordant pairs) / √(pairs untied in gold · pairs untied in the system)."""
    return divide(_concordance(table), np.sqrt(_untied(table.gold) * _untied(table.predicted)))


def spearman(table: Confusion) -> Floats:
    """Pearson's r of the ranks, where tied items share their mean rank."""
    return _correlation(table, *(np.cumsum(sizes, -1) - sizes / 2 for sizes in (table.gold, table.predicted)))


def pearson(table: Confusion) -> Floats:
    return _correlation(table, table.values, table.values)


def _concordance(table: Confusion) -> Floats:
    lower_gold = np.cumsum(table.counts, -2) - table.counts
    upto = np.cumsum(lower_gold, -1)
    lower_prediction, higher_prediction = upto - lower_gold, upto[..., -1:] - upto
    difference: Floats = (table.counts * (lower_prediction - higher_prediction)).sum((-2, -1))
    return difference


def _untied(sizes: Floats) -> Floats:
    pairs: Floats = (sizes * (np.cumsum(sizes, -1) - sizes)).sum(-1)
    return pairs


def _correlation(table: Confusion, gold_numbers: Floats, predicted_numbers: Floats) -> Floats:
    x, y = (
        numbers - divide((sizes * numbers).sum(-1), table.answered)[..., np.newaxis]
        for numbers, sizes in ((gold_numbers, table.gold), (predicted_numbers, table.predicted))
    )
    spread = np.sqrt((table.gold * x**2).sum(-1) * (table.predicted * y**2).sum(-1))
    # Decided from the counts: rounding can leave a constant side with a tiny spread.
    varies = (_untied(table.gold) > 0) & (_untied(table.predicted) > 0)
    return divide(np.einsum("...g,...gp,...p->...", x, table.counts, y), spread * varies).clip(-1, 1)
