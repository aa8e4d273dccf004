"""Scoring antecedent pairs: the unstable method that the metrics over clusters replaced."""

from collections.abc import Sequence
from fractions import Fraction

import networkx as nx

from whyscore.core.arrays import divide_or_zero
from whyscore.coref.ratio import Exact, harmonic_mean

Links = Sequence[Sequence[str]]
"""Each is (antecedent, mention)."""


def clusters_of(links: Links, order: Sequence[str]) -> list[list[str]]:
    """The clusters that the links form, with everything in the given order."""
    groups = [
        sorted(group, key=order.index) for group in nx.connected_components(nx.Graph(map(tuple, links)))
    ]
    return sorted(groups, key=lambda group: order.index(group[0]))


def go_in_a_circle(links: Links) -> bool:
    return not nx.is_directed_acyclic_graph(nx.DiGraph(map(tuple, links)))


def shared_links(gold: Links, system: Links) -> int:
    return len(set(map(tuple, gold)) & set(map(tuple, system)))


def score_pairs(gold: Links, system: Links) -> Exact:
    recall, precision = (
        divide_or_zero(Fraction(shared_links(gold, system)), len(side)) for side in (gold, system)
    )
    return Exact(recall, precision, harmonic_mean(recall, precision))
