"""A coreference corpus, scored, and where its points went."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from whyscore import coref
from whyscore.analysis.evaluation import Evaluation, Resampler
from whyscore.analysis.zero_over_zero import zero_over_zero
from whyscore.core.progress import OnProgress
from whyscore.core.wording import counted
from whyscore.coref.catalogue import CATALOGUE
from whyscore.coref.conll import CONLL
from whyscore.coref.errors import KINDS, Diagnosis, Error
from whyscore.coref.result import headline
from whyscore.coref.tallies import Tallies
from whyscore.formats.coref.document import Document
from whyscore.formats.coref.pairing import Pair
from whyscore.formats.corpus import Corpus


@dataclass(frozen=True)
class ErrorsOfKind:
    errors: list[tuple[int, Error]]
    """Each with its document's index."""
    gains: dict[str, float]
    """What fixing this kind alone would add to each F1."""


class CorefEvaluation(Evaluation):
    labels = coref.METRICS
    measure = headline()
    details = ("recall", "precision")
    unit = "document"

    def __init__(
        self, corpus: Corpus, drop_singletons: bool = False, progress: OnProgress | None = None
    ) -> None:
        self.format, self.warnings, self.systems = corpus.format, list(corpus.warnings), list(corpus.systems)
        self.interval_caveats = [each.interval_caveat for each in CATALOGUE.values() if each.interval_caveat]
        self._drop_singletons = drop_singletons
        self.pairs: dict[str, list[Pair]] = {}
        self.results: dict[str, coref.Result] = {}
        self._tallies: dict[str, dict[str, Tallies]] = {}
        for done, (name, pairs) in enumerate(corpus.systems.items()):
            if progress:
                progress(done / len(self.systems))
            self.pairs[name] = (
                [(_linked(gold), _linked(system)) for gold, system in pairs] if drop_singletons else pairs
            )
            self.results[name] = coref.score_corpus(
                (gold.clusters, system.clusters) for gold, system in self.pairs[name]
            )
            self._tallies[name] = {
                key: Tallies(self.results[name], metric) for key, metric in CATALOGUE.items()
            }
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

    def notes(self, system: str) -> dict[str, str]:
        whose = f"{system}: " if len(self.systems) > 1 else ""
        return {
            name: whose + sentence
            for name, metric in CATALOGUE.items()
            if (sentence := zero_over_zero(self.results[system], metric))
        }

    def resampler(self, systems: Sequence[str]) -> Resampler:
        return Resampler(
            np.ones(self.units, dtype=np.int64),
            lambda weights: [
                {key: each.weighted(weights) for key, each in self._tallies[name].items()} for name in systems
            ],
            self.units,
        )

    def documents(self, system: str) -> list[tuple[int, float, float]]:
        """(index, CoNLL points that the corpus loses there, its own CoNLL score), costliest first."""
        conll = self._tallies[system][CONLL.key]
        lost, own = conll.points_lost(), conll.of_each_document()
        return [
            (index, float(lost[index]), float(own[index]))
            for index in np.argsort(-lost, kind="stable").tolist()
        ]

    def errors(self, system: str, progress: OnProgress | None = None) -> dict[str, ErrorsOfKind]:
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
            kinds[kind] = ErrorsOfKind(
                errors, {name: after.f1(name) - score for name, score in before.items()}
            )
        return kinds


def _linked(document: Document) -> Document:
    return replace(document, clusters=[cluster for cluster in document.clusters if len(cluster) > 1])
