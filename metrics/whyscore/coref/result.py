"""Scoring a document or a corpus."""

import warnings
from collections.abc import Iterable
from fractions import Fraction

from whyscore.core.display import Linked
from whyscore.core.errors import InputError, InputWarning
from whyscore.core.language import translatable
from whyscore.coref.b3 import BCubed
from whyscore.coref.blanc import Blanc
from whyscore.coref.catalogue import CATALOGUE
from whyscore.coref.ceaf import EntityCeaf, MentionCeaf
from whyscore.coref.lea import Lea
from whyscore.coref.muc import Muc
from whyscore.coref.overlap import Overlap, Partition, tabulate
from whyscore.coref.score import CorefMetric, RecallAndPrecision, Score

METRICS = {key: metric.label for key, metric in CATALOGUE.items()}


class Result(Linked):
    """Every metric for one system. Each is computed when it is first read.

    Each key of the catalogue is an attribute: a float, unless the metric has recall and precision.
    """

    # For type checkers and editors. A new metric needs no line here.
    muc: Muc
    b3: BCubed
    ceafm: MentionCeaf
    ceafe: EntityCeaf
    lea: Lea
    blanc: Blanc
    conll: float

    def __init__(self, overlap: Overlap) -> None:
        self.overlap = overlap
        self._known: dict[CorefMetric, Score] = {}

    def score_of(self, metric: CorefMetric | str) -> Score:
        if isinstance(metric, str):
            if metric not in CATALOGUE:
                raise InputError(f"No coreference metric is called {metric!r}.")
            metric = CATALOGUE[metric]
        if metric not in self._known:
            parts = list(map(self.score_of, metric.parts))
            self._known[metric] = metric.function(*parts) if parts else metric.function(self.overlap)
        return self._known[metric]

    def __getattr__(self, name: str) -> RecallAndPrecision | float:
        if name not in CATALOGUE:
            raise AttributeError(name)
        score = self.score_of(name)
        return score if isinstance(score, RecallAndPrecision) else score.value

    def __getitem__(self, name: str) -> RecallAndPrecision:
        score = self.score_of(name)
        if not isinstance(score, RecallAndPrecision):
            raise InputError(f"No metric with recall and precision is called {name!r}.")
        return score

    def f1(self, name: CorefMetric | str) -> float:
        return self.score_of(name).value

    def exact_f1(self, name: CorefMetric | str) -> Fraction:
        """Compare systems with this: it has no rounding noise."""
        return self.score_of(name).exact_value

    def as_dict(self) -> dict[str, dict[str, float]]:
        """The `metrics` object of `whyscore coref --json`."""
        return {name: self.score_of(name).as_dict() for name in CATALOGUE}

    def __repr__(self) -> str:
        return f"Result(F1: {', '.join(f'{name}={self.f1(name):.4f}' for name in CATALOGUE)})"


def headline(keys: Iterable[CorefMetric | str] = CATALOGUE) -> str:
    """What to call a column of these metrics' scores."""
    no_documents = score_corpus([])
    return (
        "F1"
        if all(no_documents.score_of(key).measure == "f1" for key in keys)
        else translatable("F1 or score")
    )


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
