"""A belief about a metric, and when a pair of systems A and B refutes it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from whyscore import coref, ordinal
from whyscore.core.arrays import Floats
from whyscore.core.errors import InputError
from whyscore.core.metric import Metric, by_key
from whyscore.core.wording import listed
from whyscore.coref.catalogue import CATALOGUE as COREF_METRICS
from whyscore.ordinal.catalogue import CATALOGUE as ORDINAL_METRICS

ALL_METRICS: dict[str, Metric] = by_key(*COREF_METRICS.values(), *ORDINAL_METRICS.values())

COMPARISONS = {
    "agrees_with": "Whenever {metric} prefers one system, so does {subject}.",
    "never_opposes": "{metric} and {subject} never prefer opposite systems.",
    "never_ties_unlike": "{metric} never ties where {subject} sees a difference.",
}
EFFECTS = {
    "never_lowered_by": "{subject} never lowers {metric}.",
    "never_raised_by": "{subject} never raises {metric}.",
    "always_improved_by": "{subject} always improves {metric}.",
    "never_changed_by": "{subject} never changes {metric}.",
}
COREF_EDITS = {
    "merge": "Merging two clusters",
    "split": "Correctly splitting a cluster",
    "fix": "Fixing one mention",
    "spurious": "Adding a spurious mention",
    "homogeneity": "Splitting a cluster of two entities into those two",
    "completeness": "Merging two clusters of one entity",
    "rag_bag": "Moving a lone item from a clean cluster to a rag bag",
    "size_quantity": "Trading many small errors for one in a large cluster",
}
ORDINAL_EDITS = {
    "toward": "Moving a prediction toward gold",
    "relabel": "Relabelling the classes by an increasing map",
    "imbalance": "Taking an adjacent error from a larger class instead",
}


@dataclass(frozen=True)
class Claim:
    """`subject` is a second metric for one of COMPARISONS, and an edit for one of EFFECTS.

    >>> print(Claim("muc", "agrees_with", "b3"))
    Whenever MUC prefers one system, so does B³.
    """

    metric: str
    relation: str
    subject: str

    def __post_init__(self) -> None:
        checks = (
            ("metric", self.metric, coref.METRICS | ordinal.METRICS),
            ("relation", self.relation, COMPARISONS | EFFECTS),
            ("subject", self.subject, self._subjects),
        )
        for what, name, known in checks:
            if name not in known:
                raise InputError(f"The {what} is {name!r}, but must be {listed(list(known), 30, 'or')}.")

    @property
    def is_coref(self) -> bool:
        return self.metric in coref.METRICS

    @property
    def edit(self) -> str | None:
        return None if self.relation in COMPARISONS else self.subject

    @property
    def labels(self) -> dict[str, str]:
        """The metrics that the claim is about."""
        return {
            name: self._metrics[name]
            for name in ([self.metric] if self.edit else [self.metric, self.subject])
        }

    @property
    def _metrics(self) -> dict[str, str]:
        return coref.METRICS if self.is_coref else ordinal.METRICS

    @property
    def _subjects(self) -> dict[str, str]:
        if self.relation in COMPARISONS:
            return self._metrics
        return COREF_EDITS if self.is_coref else ORDINAL_EDITS

    def __str__(self) -> str:
        sentence = (COMPARISONS | EFFECTS)[self.relation]
        return sentence.format(metric=self._metrics[self.metric], subject=self._subjects[self.subject])

    def judge(self, rise: Callable[[str], Floats]) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Which pairs count, and which refute the claim, given the sign of B − A on each metric.

        A pair on which a metric is undefined does not count.
        """
        gains = [rise(name) * ALL_METRICS[name].sign for name in self.labels]
        ours, theirs = gains[0], gains[-1]
        match self.relation:
            case "agrees_with":
                refutes = (ours > 0) & (theirs <= 0)
            case "never_opposes":
                refutes = (ours > 0) & (theirs < 0)
            case "never_ties_unlike":
                refutes = (ours == 0) & (theirs > 0)
            case "always_improved_by":
                refutes = ours <= 0
            case "never_changed_by":
                refutes = np.abs(ours) > 0
            case _:
                refutes = rise(self.metric) == (-1 if self.relation == "never_lowered_by" else 1)
        return ~np.isnan(ours + theirs), refutes
