"""MSE, which charges an error by the square of the distance between the classes' numbers.

    MSE = Σ (predicted − gold)² / N

>>> from whyscore import ordinal
>>> ordinal.score([1, 1, 2, 3], [1, 1, 2, 1]).mse
1.0
"""

from whyscore.core.arrays import Floats, divide_or_nan
from whyscore.ordinal.confusion import Confusion, weighted_sum
from whyscore.ordinal.record import OrdinalMetric


def mse(table: Confusion) -> Floats:
    total_squared_distance = weighted_sum(table.counts, table.distances**2)
    return divide_or_nan(total_squared_distance, table.answered)


MSE = OrdinalMetric(
    key="mse",
    label="MSE",
    full_name="Mean squared error",
    better="lower",
    function=mse,
    definition="The mean squared distance between the classes' numbers.",
    formula=r"\frac{\sum (p - g)^2}{N}",
    rare=True,
)
