"""Rescoring a corpus from each document's numerators and denominators, without reading it again."""

import numpy as np

from whyscore.core.arrays import Floats
from whyscore.coref.overlap import Overlap
from whyscore.coref.result import Result
from whyscore.coref.score import CorefMetric


class Tallies:
    """One metric's, for one system."""

    def __init__(self, result: Result, metric: CorefMetric) -> None:
        self._metric, self._gold = metric, result.overlap.own
        self._score = result.score_of(metric)
        self._by_document = self._score.tallies()

    def weighted(self, weights: Floats) -> Floats:
        """The score if each document counted this many times, for any stack of such weights."""
        return self._score.from_tallies(np.tensordot(weights, self._by_document, 1))

    def of_each_document(self) -> Floats:
        return self._score.from_tallies(self._by_document)

    def points_lost(self) -> Floats:
        """For each document, how much the corpus's score would rise if the system had that one right."""
        gold, clusters = self._gold, np.arange(len(self._gold.sizes))
        perfect = Result(Overlap(gold, gold, clusters, clusters, gold.sizes, len(self._by_document)))
        total = self._by_document.sum(0)
        mended = total - self._by_document + perfect.score_of(self._metric).tallies()
        return self._score.from_tallies(mended) - self._score.from_tallies(total)
