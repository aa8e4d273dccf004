"""Percentile intervals and a paired test, by resampling documents, topics or items."""

from dataclasses import dataclass
from math import nan

import numpy as np

from whyscore.analysis.evaluation import Evaluation, Resampler, Scores
from whyscore.core.arrays import Floats, difference
from whyscore.core.progress import OnProgress

RESAMPLES = 1000
FEWEST_UNITS = 10

_FEWEST_RESAMPLES = 200
_NUMBERS_AT_ONCE = 2_000_000
_NUMBERS_IN_ALL = 30_000_000
# A score that is undefined on more of the resamples than this gets no interval.
_MOST_UNDEFINED = 0.05

Interval = tuple[float, float]


@dataclass(frozen=True)
class Intervals:
    bounds: dict[str, Interval]
    resamples: int


@dataclass(frozen=True)
class Comparison:
    first: str
    second: str
    differences: dict[str, float]
    """Second − first."""
    bounds: dict[str, Interval]
    p: dict[str, float]
    resamples: int


def intervals(
    evaluation: Evaluation, system: str, resamples: int | None, seed: int, progress: OnProgress | None = None
) -> Intervals:
    (draws,), count = _draw(evaluation.resampler([system]), resamples, seed, progress)
    return Intervals({name: _middle(values) for name, values in draws.items()}, count)


def compare(
    evaluation: Evaluation,
    first: str,
    second: str,
    resamples: int | None,
    seed: int,
    progress: OnProgress | None = None,
) -> Comparison:
    """Both systems are scored on the same resamples. p is twice the share on the rarer side of 0."""
    (ours, theirs), count = _draw(evaluation.resampler([first, second]), resamples, seed, progress)
    gaps = {name: difference(theirs[name], ours[name]) for name in ours}
    bounds = {name: _middle(values) for name, values in gaps.items()}
    rarer = {name: min((values <= 0).sum(), (values >= 0).sum()) for name, values in gaps.items()}
    before, after = evaluation.scores(first), evaluation.scores(second)
    return Comparison(
        first,
        second,
        {name: float(difference(after[name], before[name])) for name in gaps},
        bounds,
        {
            name: nan if np.isnan(bounds[name][0]) else min(1.0, float(2 * (rarer[name] + 1) / (count + 1)))
            for name in gaps
        },
        count,
    )


def _draw(
    resampler: Resampler, resamples: int | None, seed: int, progress: OnProgress | None
) -> tuple[list[Scores], int]:
    """With no number of resamples given, very large tables get fewer, and the result says how many."""
    count = resamples or int(
        np.clip(_NUMBERS_IN_ALL // resampler.cost // 100 * 100, _FEWEST_RESAMPLES, RESAMPLES)
    )
    rng = np.random.default_rng(seed)
    total = int(resampler.counts.sum())
    step = max(_NUMBERS_AT_ONCE // resampler.cost, 1)
    parts = []
    for start in range(0, count, step):
        if progress:
            progress(start / count)
        weights = rng.multinomial(total, resampler.counts / total, min(step, count - start))
        parts.append(resampler.score(weights.astype(np.float64)))
    return [
        {name: np.concatenate([part[name] for part in system]) for name in system[0]}
        for system in zip(*parts, strict=True)
    ], count


def _middle(values: Floats) -> Interval:
    if np.isnan(values).mean() > _MOST_UNDEFINED:
        return nan, nan
    low, high = np.nanpercentile(values, [2.5, 97.5]).tolist()
    return low, high
