"""Weighted kappa (Cohen 1968): how much of the cost of guessing a system avoids.

    κ = 1 − the mean cost / the mean cost if the predictions were shuffled among the items

The cost is the distance between the classes' numbers, or its square. Below, MAE is 1/2, and 3/4 by chance:

>>> from whyscore import ordinal
>>> round(ordinal.score([1, 1, 2, 3], [1, 1, 2, 1]).kappa_linear, 3)
0.333
"""

from whyscore.core.arrays import Floats, divide_or_nan
from whyscore.core.language import tr
from whyscore.ordinal.confusion import Confusion, weighted_sum
from whyscore.ordinal.record import OrdinalMetric


def kappa(table: Confusion, cost: Floats) -> Floats:
    # Both are N² times a mean cost, which keeps whole numbers whole.
    observed = weighted_sum(table.counts, cost) * table.answered
    by_chance = ((table.gold @ cost) * table.predicted).sum(-1)
    return 1 - divide_or_nan(observed, by_chance)


def _why_undefined(table: Confusion) -> str:
    return (
        tr("gold and the system use the same single class")
        if table.answered
        else tr("no item has a prediction")
    )


KAPPA_LINEAR = OrdinalMetric(
    key="kappa_linear",
    label="Linear κ",
    full_name="Cohen's kappa with linear weights",
    better="higher",
    function=lambda table: kappa(table, table.distances),
    definition="How much less the mean distance is than if predictions were shuffled among the items.",
    formula=r"1 - \frac{\text{MAE}}{\text{MAE by chance}}",
    why_undefined=_why_undefined,
    rare=True,
)
KAPPA_QUADRATIC = OrdinalMetric(
    key="kappa_quadratic",
    label="Quadratic κ",
    full_name="Cohen's kappa with quadratic weights",
    better="higher",
    function=lambda table: kappa(table, table.distances**2),
    definition="How much less the mean squared distance is than if predictions were shuffled among the items.",
    formula=r"1 - \frac{\text{MSE}}{\text{MSE by chance}}",
    why_undefined=_why_undefined,
    rare=True,
)
