"""CEAF (Luo 2005): align the clusters one to one as well as possible, then score the aligned pairs."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from whyscore.coref.matching import best_matching
from whyscore.coref.overlap import Integers, Overlap, Side
from whyscore.coref.ratio import Metric, Ratio

Pair = tuple[int, int]


@dataclass(frozen=True)
class Alignment:
    """Pairs are (own cluster, other cluster). Clusters that share nothing are never called aligned."""

    similarities: dict[Pair, Fraction]
    best: list[Pair]

    def total(self, pairs: list[Pair]) -> Fraction:
        return sum((self.similarities[pair] for pair in pairs), Fraction())

    def greedy(self) -> list[Pair]:
        """Take the most similar free pair again and again; among equals, the first."""
        taken: list[Pair] = []
        for own, other in sorted(self.similarities, key=lambda pair: (-self.similarities[pair], pair)):
            if all(own != row and other != column for row, column in taken):
                taken.append((own, other))
        return taken

    def tie(self) -> list[Pair] | None:
        """Another alignment that is exactly as good, if there is one. It must lack a pair of `best`."""
        for banned in self.best:
            allowed = [pair for pair in self.similarities if pair != banned]
            rows, columns = np.array(allowed, dtype=np.int64).reshape(-1, 2).T
            weights = np.array([float(self.similarities[pair]) for pair in allowed])
            rival = [allowed[edge] for edge in best_matching(rows, columns, weights)]
            if self.total(rival) == self.total(self.best):
                return rival
        return None


class Ceaf(Metric[Alignment]):
    """Recall = Σ φ(G, S) over the aligned pairs / Σ φ(G, G)."""

    def __init__(self, overlap: Overlap) -> None:
        self._tops, self._bottoms = self._similarity(overlap)
        self._aligned = best_matching(overlap.rows, overlap.columns, self._tops / self._bottoms)
        super().__init__(overlap)

    @abstractmethod
    def _similarity(self, overlap: Overlap) -> tuple[Integers, Integers]:
        """φ for each cell of the table, as a numerator and a denominator."""

    @abstractmethod
    def _self_similarity(self, side: Side) -> Integers: ...

    def _recall(self, overlap: Overlap) -> Ratio:
        cells = self._aligned
        return Ratio(
            self._tops[cells], self._bottoms[cells], overlap.rows[cells], self._self_similarity(overlap.own)
        )

    def _working(self, overlap: Overlap, ratio: Ratio) -> Alignment:
        pairs = list(zip(overlap.rows.tolist(), overlap.columns.tolist(), strict=True))
        values = map(Fraction, self._tops.tolist(), self._bottoms.tolist())
        return Alignment(dict(zip(pairs, values, strict=True)), [pairs[cell] for cell in self._aligned])


class MentionCeaf(Ceaf):
    """CEAF-m: φ3 = |G ∩ S|, so the total is divided by the number of mentions."""

    def _similarity(self, overlap: Overlap) -> tuple[Integers, Integers]:
        return overlap.counts, np.ones_like(overlap.counts)

    def _self_similarity(self, side: Side) -> Integers:
        return side.sizes


class EntityCeaf(Ceaf):
    """CEAF-e: φ4 = 2 |G ∩ S| / (|G| + |S|), so the total is divided by the number of clusters."""

    def _similarity(self, overlap: Overlap) -> tuple[Integers, Integers]:
        return 2 * overlap.counts, overlap.own.sizes[overlap.rows] + overlap.other.sizes[overlap.columns]

    def _self_similarity(self, side: Side) -> Integers:
        return np.ones_like(side.sizes)
