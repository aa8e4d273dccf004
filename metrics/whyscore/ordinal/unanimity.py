"""Coverage: how well a metric's preferences follow the unanimous verdict of several others.

    UIR(s, t) = (test cases where s ≥ t on every reference − those where t ≥ s on every one) / test cases
    coverage  = Spearman's ρ, over ordered pairs of systems, between UIR and the metric's mean gain

This is reconstructed from secondary accounts of Amigó et al. 2020.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from whyscore.core.arrays import Floats, difference, divide_or_nan
from whyscore.ordinal.catalogue import CATALOGUE
from whyscore.ordinal.record import OrdinalMetric

REFERENCES = ("accuracy", "kendall_a", "mi")

ScoresByCase = dict[OrdinalMetric, Floats]
"""Each as [system, test case]."""


def with_references(metrics: Iterable[OrdinalMetric], references: Sequence[str]) -> list[OrdinalMetric]:
    return list(dict.fromkeys([*metrics, *(CATALOGUE[name] for name in references)]))


def verdicts(
    scores: ScoresByCase, metrics: Iterable[OrdinalMetric], references: Sequence[str]
) -> tuple[Floats, Floats]:
    """UIR as [system, system], and mean gains as [metric, system, system]."""
    # A correlation with a constant answer is undefined. Here it counts as 0: it shows no order.
    merit = {metric: np.nan_to_num(each) * metric.sign for metric, each in scores.items()}
    judges = [merit[CATALOGUE[name]] for name in references]
    wins = np.all([difference(each[:, np.newaxis], each) >= 0 for each in judges], 0).sum(-1)
    means = np.array([merit[metric].mean(-1) for metric in metrics])
    return (wins - wins.T) / judges[0].shape[-1], (means[:, :, np.newaxis] - means[:, np.newaxis]).round(12)


def agreement(gains: Floats, uir: Floats) -> Floats:
    """Each metric's coverage, from [metric, pair] and [pair]."""
    from scipy.stats import rankdata  # Slow to import, and the searches run without it.

    x, y = (rankdata(values, axis=-1) - (len(uir) + 1) / 2 for values in (gains, uir))
    return divide_or_nan(x @ y, np.sqrt((x**2).sum(-1) * (y**2).sum()))
