"""Saying plainly where a system does no better than one that knows nothing."""

from collections.abc import Mapping, Sequence

from whyscore.core.arrays import difference
from whyscore.core.metric import Metric
from whyscore.core.wording import listed, quoted, shortened

DEEDS = {
    "constant": "a constant answer",
    "shuffled": "its own predictions shuffled",
    "singletons": "all singletons",
    "one_cluster": "one cluster of all its mentions",
}


def fails_to_beat(metric: Metric, score: float, baseline: float) -> bool:
    """A tie is no win. Where either is undefined, there is nothing to say."""
    return bool(difference(score, baseline) * metric.sign <= 0)


def always(name: str) -> str:
    return f"always answering {quoted(shortened(name, 20))}"


def shortfall(system: str, labels_by_deed: Mapping[str, Sequence[str]], every: int = 0) -> str:
    """A lab is short of room, and gives `every`, the number of metrics that it shows.

    >>> shortfall("A", {always("3"): ["CEM", "MAE"], DEEDS["shuffled"]: ["MSE"], "nothing": []})
    'A does not beat always answering “3” on CEM and MAE, nor its own predictions shuffled on MSE.'
    """
    parts = [
        f"{deed} on {'any metric' if len(labels) == every else listed(labels, 3 if every else len(labels))}"
        for deed, labels in labels_by_deed.items()
        if labels
    ]
    return f"{system} does not beat {', nor '.join(parts)}." if parts else ""
