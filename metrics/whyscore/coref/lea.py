"""LEA (Moosavi and Strube 2016): the share of each cluster's pairs that survive, weighted by size."""

from dataclasses import dataclass

import numpy as np

from whyscore.coref.overlap import Cluster, Integers, Overlap, pairs
from whyscore.coref.ratio import Metric, Ratio, per_row


@dataclass(frozen=True)
class Resolution:
    """The other side joins `found` of this cluster's `links` pairs."""

    cluster: Cluster
    found: int
    links: int


class Lea(Metric[list[Resolution]]):
    """Recall = Σ |G| · (pairs of G that the system joins / pairs of G) / Σ |G|.

    A singleton has one link, to itself, which is found only if it is a singleton on both sides.
    """

    def _recall(self, overlap: Overlap) -> Ratio:
        size = overlap.own.sizes
        alone_on_both = (size[overlap.rows] == 1) & (overlap.other.sizes[overlap.columns] == 1)
        found = per_row(overlap, pairs(overlap.counts) + alone_on_both)
        links: Integers = pairs(size).clip(min=1)
        return Ratio(size * found, links, np.arange(len(size)), weights=size)

    def _working(self, overlap: Overlap, ratio: Ratio) -> list[Resolution]:
        return [
            Resolution(cluster, int(ratio.tops[row]) // len(cluster), int(ratio.bottoms[row]))
            for row, cluster in enumerate(overlap.own.clusters)
        ]
