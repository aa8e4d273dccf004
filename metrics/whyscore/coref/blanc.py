"""BLANC (Recasens and Hovy 2011; Luo et al. 2014): pairs that belong together, and pairs that do not."""

from fractions import Fraction
from functools import cached_property
from typing import Any

from whyscore.coref.overlap import Integers, Overlap, Side, pairs, totals
from whyscore.coref.ratio import Exact, Metric, Ratio, Scores, divide, per_row


class _Half(Metric[tuple[int, int]]):
    """Pairs are counted per document. The working is (pairs found, pairs wanted)."""

    def _working(self, overlap: Overlap, ratio: Ratio) -> tuple[int, int]:
        return int(ratio.numerator), ratio.denominator


class CoreferentPairs(_Half):
    """Recall = pairs that both sides join / pairs that gold joins."""

    def _recall(self, overlap: Overlap) -> Ratio:
        wanted = _pairs_per_document(overlap, overlap.own, overlap.own.sizes)
        return Ratio.of_counts(_joined_on_both(overlap), wanted)


class NonCoreferentPairs(_Half):
    """Recall = pairs that both sides keep apart / pairs that gold keeps apart."""

    def _recall(self, overlap: Overlap) -> Ratio:
        own, other = overlap.own, overlap.other
        shared_of_own = per_row(overlap, overlap.counts)
        shared_of_other = per_row(overlap.swapped, overlap.counts)
        # Inclusion and exclusion, among the mentions that both sides have.
        found = (
            _apart(overlap, own, shared_of_own)
            - _pairs_per_document(overlap, other, shared_of_other)
            + _joined_on_both(overlap)
        )
        return Ratio.of_counts(found, _apart(overlap, own, own.sizes))


def _pairs_per_document(overlap: Overlap, side: Side, sizes: Integers) -> Integers:
    return totals(side.documents, pairs(sizes), overlap.document_count)


def _apart(overlap: Overlap, side: Side, sizes: Integers) -> Integers:
    every_pair = pairs(totals(side.documents, sizes, overlap.document_count))
    return every_pair - _pairs_per_document(overlap, side, sizes)


def _joined_on_both(overlap: Overlap) -> Integers:
    return totals(overlap.own.documents[overlap.rows], pairs(overlap.counts), overlap.document_count)


def mean_of_halves(values: list[Any], gold_pairs: list[Any]) -> Any:
    """A half is dropped when gold has no pair of its kind, as in the reference scorer."""
    used = [1 * (count > 0) for count in gold_pairs]
    return divide(sum(value * weight for value, weight in zip(values, used, strict=True)), sum(used))


class Blanc(Scores):
    """The mean of the two halves, taken for recall, precision and F1 each."""

    def __init__(self, overlap: Overlap) -> None:
        self.coreferent = CoreferentPairs(overlap)
        self.non_coreferent = NonCoreferentPairs(overlap)
        self.halves = (self.coreferent, self.non_coreferent)
        self.recall = self._mean([half.recall for half in self.halves])
        self.precision = self._mean([half.precision for half in self.halves])
        self.f1 = self._mean([half.f1 for half in self.halves])

    @cached_property
    def exact(self) -> Exact:
        by_measure = zip(*(half.exact for half in self.halves), strict=True)
        return Exact(*(Fraction(self._mean(list(values))) for values in by_measure))

    def _mean(self, values: list[Any]) -> Any:
        return mean_of_halves(values, [half.ratios["recall"].denominator for half in self.halves])
