"""A coreference corpus, scored, and where its points went."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from whyscore import coref
from whyscore.analysis.evaluation import Evaluation, Progress, Resampler
from whyscore.coref.errors import KINDS, Diagnosis, Error
from whyscore.coref.tallies import f1s, points_lost, tallies
from whyscore.formats.corpus import Corpus
from whyscore.formats.document import Document
from whyscore.formats.pairing import Pair
from whyscore.ordinal.confusion import Floats
from whyscore.wording import counted


@dataclass(frozen=True)
class Kind:
    errors: list[tuple[int, Error]]
    """Each with its document's index."""
    gains: dict[str, float]
    """What fixing this kind alone would add to each F1."""


class CorefEvaluation(Evaluation):
    labels = coref.METRICS
    measure = "F1"
    unit = "document"

    def __init__(self, corpus: Corpus, drop_singletons: bool = False, progress: Progress = None) -> None:
        self.format, self.warnings, self.systems = corpus.format, list(corpus.warnings), list(corpus.systems)
        self._drop_singletons = drop_singletons
        self.pairs: dict[str, list[Pair]] = {}
        self.results: dict[str, coref.Result] = {}
        self._tallies: dict[str, Floats] = {}
        for done, (name, pairs) in enumerate(corpus.systems.items()):
            if progress:
                progress(done / len(self.systems))
            self.pairs[name] = (
                [(_linked(gold), _linked(system)) for gold, system in pairs] if drop_singletons else pairs
            )
            self.results[name] = coref.score_corpus(
                (gold.clusters, system.clusters) for gold, system in self.pairs[name]
            )
            self._tallies[name] = tallies(self.results[name])
        table = self.results[self.systems[0]].overlap
        self.units = table.document_count
        mentions = (
            f"{name} has {counted(int(each.overlap.other.sizes.sum()), 'mention')}"
            for name, each in self.results.items()
        )
        self.size = (
            f"{counted(self.units, 'document')}; gold has {counted(int(table.own.sizes.sum()), 'mention')} in "
            f"{counted(len(table.own.sizes), 'entity', 'entities')}, {', '.join(mentions)}; "
            f"singletons {'dropped' if drop_singletons else 'kept'}"
        )

    def scores(self, system: str) -> dict[str, float]:
        return {name: self.results[system].f1(name) for name in self.labels}

    def metrics(self, system: str) -> dict[str, Any]:
        return self.results[system].as_dict()

    def resampler(self, systems: Sequence[str]) -> Resampler:
        return Resampler(
            np.ones(self.units, dtype=np.int64),
            lambda weights: [f1s(np.tensordot(weights, self._tallies[name], 1)) for name in systems],
            self.units,
        )

    def documents(self, system: str) -> list[tuple[int, float, float]]:
        """(index, CoNLL points that the corpus loses there, its own CoNLL score), costliest first."""
        lost, own = points_lost(self._tallies[system])["conll"], f1s(self._tallies[system])["conll"]
        return [
            (index, float(lost[index]), float(own[index]))
            for index in np.argsort(-lost, kind="stable").tolist()
        ]

    def errors(self, system: str, progress: Progress = None) -> dict[str, Kind]:
        diagnoses = [Diagnosis(gold.clusters, predicted.clusters) for gold, predicted in self.pairs[system]]
        found: dict[str, list[tuple[int, Error]]] = {kind: [] for kind in KINDS}
        for index, diagnosis in enumerate(diagnoses):
            for error in diagnosis.errors():
                found[error.kind].append((index, error))
        before = self.scores(system)
        kinds = {}
        for done, (kind, errors) in enumerate(found.items()):
            if progress:
                progress(done / len(found))
            pairs = ((each.gold, each.fixed(kind)) for each in diagnoses)
            after = (
                coref.score_corpus(pairs, drop_singletons=self._drop_singletons)
                if errors
                else self.results[system]
            )
            kinds[kind] = Kind(errors, {name: after.f1(name) - score for name, score in before.items()})
        return kinds


def _linked(document: Document) -> Document:
    return replace(document, clusters=[cluster for cluster in document.clusters if len(cluster) > 1])
