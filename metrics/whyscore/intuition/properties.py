"""Tables of metric against property, with every cell searched for."""

from collections.abc import Callable, Iterable
from typing import Any

from whyscore import coref, ordinal
from whyscore.core.progress import OnProgress
from whyscore.intuition.claims import Claim
from whyscore.intuition.coref_space import CorefSpace
from whyscore.intuition.ordinal_space import OrdinalSpace
from whyscore.intuition.search import Outcome, search_together
from whyscore.intuition.space import Space

PropertyTable = dict[str, dict[str, Outcome]]

PROPERTIES = {
    "invariance": ("never_changed_by", "relabel"),
    "monotonicity": ("always_improved_by", "toward"),
    "imbalance": ("always_improved_by", "imbalance"),
}
CONSTRAINTS = {
    name: ("always_improved_by", name) for name in ("homogeneity", "completeness", "rag_bag", "size_quantity")
}


def ordinal_properties(*, empty_classes: bool = False, progress: OnProgress | None = None) -> PropertyTable:
    """Invariance, monotonicity and imbalance (Amigó et al. 2020), as {metric: {property: outcome}}."""
    return _table(
        ordinal.METRICS, PROPERTIES, lambda edit: OrdinalSpace(edit, None, empty_classes), 6, 300, progress
    )


def coref_constraints(*, progress: OnProgress | None = None) -> PropertyTable:
    """The four clustering constraints of Amigó et al. 2009, on each metric's F1."""
    # The smallest case of size against quantity has 7 mentions.
    return _table(coref.METRICS, CONSTRAINTS, lambda edit: CorefSpace(edit, None), 7, 100, progress)


def _table(
    metrics: Iterable[str],
    columns: dict[str, tuple[str, str]],
    space: Callable[[str], Space[Any]],
    up_to: int,
    samples: int,
    progress: OnProgress | None,
) -> PropertyTable:
    table: PropertyTable = {metric: {} for metric in metrics}
    for done, (name, (relation, edit)) in enumerate(columns.items()):
        if progress:
            progress(done / len(columns))
        claims = [Claim(metric, relation, edit) for metric in table]
        for outcome in search_together(claims, space(edit), up_to, samples):
            table[outcome.claim.metric][name] = outcome
    return table
