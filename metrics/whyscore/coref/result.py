"""Scoring a document or a corpus."""

import warnings
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property

from whyscore.coref.b3 import BCubed
from whyscore.coref.blanc import Blanc
from whyscore.coref.ceaf import EntityCeaf, MentionCeaf
from whyscore.coref.lea import Lea
from whyscore.coref.muc import Muc
from whyscore.coref.overlap import Overlap, Partition, tabulate
from whyscore.coref.ratio import Scores
from whyscore.errors import InputError, InputWarning

METRICS = {
    "muc": "MUC",
    "b3": "B³",
    "ceafm": "CEAF-m",
    "ceafe": "CEAF-e",
    "lea": "LEA",
    "blanc": "BLANC",
    "conll": "CoNLL",
}
CONLL_PARTS = ("muc", "b3", "ceafe")


class Result:
    """Every metric for one system. Each is computed when it is first read."""

    def __init__(self, overlap: Overlap) -> None:
        self.overlap = overlap

    @cached_property
    def muc(self) -> Muc:
        return Muc(self.overlap)

    @cached_property
    def b3(self) -> BCubed:
        return BCubed(self.overlap)

    @cached_property
    def ceafm(self) -> MentionCeaf:
        return MentionCeaf(self.overlap)

    @cached_property
    def ceafe(self) -> EntityCeaf:
        return EntityCeaf(self.overlap)

    @cached_property
    def lea(self) -> Lea:
        return Lea(self.overlap)

    @cached_property
    def blanc(self) -> Blanc:
        return Blanc(self.overlap)

    @property
    def conll(self) -> float:
        """The mean F1 of MUC, B³ and CEAF-e."""
        return sum(self[name].f1 for name in CONLL_PARTS) / len(CONLL_PARTS)

    def __getitem__(self, name: str) -> Scores:
        if name not in METRICS or name == "conll":
            raise InputError(f"No metric with recall and precision is called {name!r}.")
        scores: Scores = getattr(self, name)
        return scores

    def f1(self, name: str) -> float:
        return self.conll if name == "conll" else self[name].f1

    def exact_f1(self, name: str) -> Fraction:
        """Compare systems with this: it has no rounding noise."""
        if name == "conll":
            return sum(map(self.exact_f1, CONLL_PARTS), Fraction()) / len(CONLL_PARTS)
        return self[name].exact.f1

    def as_dict(self) -> dict[str, dict[str, float]]:
        """The `metrics` object of `whyscore coref --json`."""
        return {
            name: {"f1": self.conll}
            if name == "conll"
            else {"recall": self[name].recall, "precision": self[name].precision, "f1": self[name].f1}
            for name in METRICS
        }

    def __repr__(self) -> str:
        return f"Result(F1: {', '.join(f'{name}={self.f1(name):.4f}' for name in METRICS)})"


def score(gold: Partition, system: Partition, *, drop_singletons: bool = False) -> Result:
    """Score one document. Each side is a list of clusters of any hashable mentions."""
    return _scored([(gold, system)], drop_singletons)


def score_corpus(pairs: Iterable[tuple[Partition, Partition]], *, drop_singletons: bool = False) -> Result:
    """Score a (gold, system) pair per document, summing numerators and denominators over them."""
    return _scored(pairs, drop_singletons)


def _scored(pairs: Iterable[tuple[Partition, Partition]], drop_singletons: bool) -> Result:
    overlap, repairs = tabulate(pairs, drop_singletons)
    for repair in repairs:
        warnings.warn(repair, InputWarning, stacklevel=3)
    return Result(overlap)
