"""B³ (Bagga and Baldwin 1998): each mention asks how much of its cluster came with it."""

from dataclasses import dataclass
from fractions import Fraction

from whyscore.coref.overlap import Cluster, Overlap
from whyscore.coref.ratio import Metric, Ratio


@dataclass(frozen=True)
class Share:
    """Mentions that have both clusters in common, and so the same ratio: `shared` out of `size`."""

    mentions: Cluster
    own: int
    other: int | None
    """None for mentions that the other side lacks."""
    shared: int
    size: int

    @property
    def ratio(self) -> Fraction:
        return Fraction(self.shared, self.size)


class BCubed(Metric[list[Share]]):
    """Recall = the mean over gold mentions of |G ∩ S| / |G|, or 0 if the system lacks the mention.

    |G ∩ S| mentions have that same ratio, so the sum is Σ |G ∩ S|² / |G|.
    """

    def _recall(self, overlap: Overlap) -> Ratio:
        size = overlap.own.sizes
        return Ratio(overlap.counts**2, size[overlap.rows], overlap.rows, weights=size)

    def _working(self, overlap: Overlap, ratio: Ratio) -> list[Share]:
        return [
            Share(mentions, own, other, 0 if other is None else len(mentions), int(ratio.weights[own]))
            for own, groups in enumerate(overlap.pieces)
            for other, mentions in groups.items()
        ]
