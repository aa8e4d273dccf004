"""How far each metric moves as one kind of error grows more frequent."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from whyscore import coref, ordinal
from whyscore.core.arrays import Floats
from whyscore.core.errors import InputError
from whyscore.coref.overlap import Partition
from whyscore.intuition.mistakes import confusions, coref_system, ordinal_systems
from whyscore.ordinal.confusion import as_counts

RATES = np.linspace(0, 1, 11)
MAX_ITEMS = 20_000


@dataclass(frozen=True)
class Curves:
    rates: Floats
    scores: dict[str, Floats]
    """{metric: [rate, seed]}. For coreference, F1."""
    baselines: dict[str, dict[str, float]]
    """{trivial system: {metric: score}}."""


def coref_curves(gold: Partition, kind: str, *, seeds: int = 20) -> Curves:
    """`kind` is merge, split, missing or spurious."""
    clusters = coref.score(gold, []).overlap.own.clusters
    mentions = list(chain(*clusters))
    _check_size(len(mentions))

    def f1s(system: Partition) -> dict[str, float]:
        result = coref.score(clusters, system)
        return {name: result.f1(name) for name in coref.METRICS}

    # One seed makes the same draws at every rate, so its errors only add up along the curve.
    runs = [
        [f1s(coref_system(clusters, kind, rate, np.random.default_rng(seed))) for seed in range(seeds)]
        for rate in RATES
    ]
    return Curves(
        RATES,
        {name: np.array([[run[name] for run in row] for row in runs]) for name in coref.METRICS},
        {"All singletons": f1s([[mention] for mention in mentions]), "One cluster": f1s([mentions])},
    )


def ordinal_curves(
    sizes: Sequence[int], kind: str, *, seeds: int = 20, values: Sequence[float] | None = None
) -> Curves:
    """`kind` is majority, random, up, displace or halfway."""
    counts = as_counts(sizes, "Class sizes").astype(np.int64)
    _check_size(int(counts.sum()))
    classes = len(counts)
    gold = np.tile(np.repeat(np.arange(classes), counts), (seeds, 1))
    systems = ordinal_systems(gold, classes, kind, RATES, np.random.default_rng(0))
    # The same number of each class's items in every column: a uniform guess, without its noise.
    uniform = ordinal.score_matrix(np.repeat(counts[:, np.newaxis], classes, 1), values)
    return Curves(
        RATES,
        ordinal.score_matrix(confusions(gold, systems, classes), values).as_dict(),
        {
            "Always the majority": ordinal.score_matrix(np.diag(counts), values).majority.as_dict(),
            "Uniform guess": uniform.as_dict(),
        },
    )


def _check_size(size: int) -> None:
    if not 0 < size <= MAX_ITEMS:
        raise InputError(
            f"The gold has {size:,} mentions or items, and the simulation takes 1 to {MAX_ITEMS:,}."
        )
