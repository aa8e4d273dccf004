"""How far each metric moves as one kind of error grows more frequent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

import numpy as np

from whyscore import coref, ordinal
from whyscore.core.arrays import Floats
from whyscore.core.errors import InputError
from whyscore.core.wording import counted
from whyscore.coref.overlap import Cluster, Mention, Partition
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
    caveat: str = ""
    """Why the curves mean nothing, if so."""
    really_wrong: float | None = None
    """The share of items that are wrong at rate 1: an ordinal error can land in the item's own class."""


def coref_curves(gold: Partition, kind: str, *, seeds: int = 20, drop_singletons: bool = False) -> Curves:
    """`kind` is merge, split, missing or spurious."""
    clusters = coref.score(gold, []).overlap.own.clusters
    mentions = list(chain(*clusters))
    _check_size(len(mentions))

    def f1s(system: Partition) -> dict[str, float]:
        result = coref.score(clusters, system, drop_singletons=drop_singletons)
        return {name: result.f1(name) for name in coref.METRICS}

    def scored(side: Iterable[Cluster]) -> set[frozenset[Mention]]:
        return {frozenset(cluster) for cluster in side if len(cluster) >= (2 if drop_singletons else 1)}

    # One seed makes the same draws at every rate, so its errors only add up along the curve.
    systems = [
        [coref_system(clusters, kind, rate, np.random.default_rng(seed)) for seed in range(seeds)]
        for rate in RATES
    ]
    runs = [list(map(f1s, row)) for row in systems]
    caveat = ""
    if not scored(clusters):
        caveat = "This gold has only singletons, and they are dropped, so there is nothing to score."
    elif all(scored(system) == scored(clusters) for system in systems[-1]):
        cause = "one entity has nothing to merge with" if kind == "merge" else "singletons cannot be split"
        caveat = f"This error changes nothing on this gold, since {cause}. Every system equals gold."
    return Curves(
        RATES,
        {name: np.array([[run[name] for run in row] for row in runs]) for name in coref.METRICS},
        {"All singletons": f1s([[mention] for mention in mentions]), "One cluster": f1s([mentions])},
        caveat,
    )


def ordinal_curves(
    sizes: Sequence[int],
    kind: str,
    *,
    seeds: int = 20,
    values: Sequence[float] | None = None,
    reference: Sequence[int] | None = None,
) -> Curves:
    """`kind` is majority, random, up, displace or halfway."""
    counts = as_counts(sizes, "Class sizes").astype(np.int64)
    _check_size(int(counts.sum()))
    classes = len(counts)
    gold = np.tile(np.repeat(np.arange(classes), counts), (seeds, 1))
    systems = ordinal_systems(gold, classes, kind, RATES, np.random.default_rng(0))
    score = partial(ordinal.score_matrix, values=values, reference=reference)
    # The same number of each class's items in every column: a uniform guess, without its noise.
    uniform = score(np.repeat(counts[:, np.newaxis], classes, 1))
    really_wrong = float((systems[-1] != gold).mean())
    caveat = ""
    if not really_wrong:
        too_few = kind == "displace" and counts.sum() < 10
        cause = (
            f"a tenth of {counted(int(counts.sum()), 'item')} is no whole item"
            if too_few
            else "it always lands in the item's own class"
        )
        caveat = f"This error changes nothing on this gold, since {cause}. Every system equals gold."
    return Curves(
        RATES,
        score(confusions(gold, systems, classes)).as_dict(),
        {
            "Always the majority": score(np.diag(counts)).majority.as_dict(),
            "Uniform guess": uniform.as_dict(),
        },
        caveat,
        really_wrong,
    )


def _check_size(size: int) -> None:
    if not 0 < size <= MAX_ITEMS:
        raise InputError(
            f"The gold has {size:,} mentions or items, and the simulation takes 1 to {MAX_ITEMS:,}."
        )
