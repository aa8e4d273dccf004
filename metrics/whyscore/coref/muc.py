"""MUC (Vilain et al. 1995): the share of a cluster's fewest links that survive."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, pairwise

from whyscore.coref.overlap import Cluster, Mention, Overlap
from whyscore.coref.ratio import Metric, Ratio, per_row

Link = tuple[Mention, Mention]


@dataclass(frozen=True)
class Cut:
    """A cluster, and the pieces that the other side cuts it into."""

    cluster: Cluster
    pieces: tuple[Cluster, ...]
    kept: int
    needed: int

    def tree(
        self, length: Callable[[Mention, Mention], float] | None = None
    ) -> tuple[list[Link], list[Link]]:
        """The kept and the missing links of one spanning tree that keeps as many as any can.

        There are many such trees. `length` picks the one whose missing links are shortest.
        """
        import networkx as nx  # Slow to import, and scoring does not need it.

        graph = nx.Graph()
        for one, two in combinations(self.cluster, 2) if length else pairwise(self.cluster):
            graph.add_edge(one, two, weight=1 + (length(one, two) if length else 0))
        kept = [link for piece in self.pieces for link in pairwise(piece)]
        graph.add_edges_from(kept, weight=0)
        missing = [(one, two) for one, two, edge in nx.minimum_spanning_edges(graph) if edge["weight"]]
        return kept, missing


class Muc(Metric[list[Cut]]):
    """Recall = Σ (|G| − p(G)) / Σ (|G| − 1).

    p(G) is the number of pieces that the system cuts G into. A mention that the system lacks is a
    piece of its own.
    """

    def _recall(self, overlap: Overlap) -> Ratio:
        size = overlap.own.sizes
        lacking = size - per_row(overlap, overlap.counts)
        pieces = per_row(overlap, overlap.counts.clip(max=1)) + lacking
        return Ratio.of_counts(size - pieces, size - 1)

    def _working(self, overlap: Overlap, ratio: Ratio) -> list[Cut]:
        cuts = []
        for row, groups in enumerate(overlap.pieces):
            pieces = [piece for other, piece in groups.items() if other is not None]
            pieces += [(mention,) for mention in groups.get(None, ())]
            cuts.append(
                Cut(overlap.own.clusters[row], tuple(pieces), int(ratio.tops[row]), int(ratio.weights[row]))
            )
        return cuts
