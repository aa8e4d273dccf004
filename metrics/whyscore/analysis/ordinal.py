"""Ordinal predictions, scored."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from whyscore import ordinal
from whyscore.analysis.evaluation import Evaluation, Resampler, Scores
from whyscore.core.arrays import Floats
from whyscore.core.wording import counted, distinct, shortened
from whyscore.formats.ratings import Ratings
from whyscore.ordinal.catalogue import CATALOGUE


class OrdinalEvaluation(Evaluation):
    measure = "Score"

    def __init__(self, ratings: Ratings) -> None:
        self.ratings = ratings
        self.format, self.warnings, self.systems = (
            ratings.format,
            list(ratings.warnings),
            list(ratings.systems),
        )
        self.paired = ratings.paired
        self.results = {name: ordinal.Result(ratings.confusion(name)) for name in self.systems}
        self.labels = ordinal.METRICS
        self.interval_caveats = [each.interval_caveat for each in CATALOGUE.values() if each.interval_caveat]
        self.unit, self.units = "item", len(ratings.gold)
        # Unrounded predictions have seventeen digits.
        self.classes = distinct(
            [re.sub(r"^(-?\d+\.\d{3})\d{4,}$", r"\1…", label) for label in ratings.labels]
        )
        classes = counted(len(ratings.labels), "class", "classes")
        self.size = f"{counted(self.units, 'item')} in {classes}: {shortened(' < '.join(self.classes), 120)}"
        self._by_topic: dict[str, Floats] = {}
        if ratings.topics is not None:
            self.labels = {"cem": "CEM", "cem_pooled": "CEM, pooled", **ordinal.METRICS}
            self.unit, self.units = "topic", int(ratings.topics.max()) + 1
            for name in self.systems:
                self._by_topic[name] = np.concatenate(
                    [ordinal.Result(stack).cem for stack in ratings.topic_confusions(name)]
                )

    def scores(self, system: str) -> dict[str, float]:
        found = self._weighted(system, self.results[system], np.ones(self.units if self._by_topic else 0))
        return {name: float(found[name]) for name in self.labels}

    def metrics(self, system: str) -> dict[str, Any]:
        return self.scores(system)

    def notes(self, system: str) -> dict[str, str]:
        return {
            name: f"{label} is undefined for {system}, because {reason}."
            for name, label in self.labels.items()
            if name in CATALOGUE and (reason := self.results[system].why_undefined(name))
        }

    def _weighted(self, system: str, pooled: ordinal.Result, weights: Floats) -> Scores:
        """With topics, CEM is the mean of theirs, as in its authors' scorer. The rivals are always pooled."""
        scores = pooled.as_dict()
        if self._by_topic:
            scores |= {"cem_pooled": scores["cem"], "cem": weights @ self._by_topic[system] / self.units}
        return scores

    def resampler(self, systems: Sequence[str]) -> Resampler:
        from scipy.sparse import csr_array  # Slow to import, and only intervals need it.

        ratings = self.ratings
        classes = len(ratings.labels)
        cells = [ratings.cells(name) for name in systems]
        width = classes * (classes + 1)
        if ratings.topics is None:
            # Items with the same gold and predictions are interchangeable, so millions are drawn as a few kinds.
            patterns, counts = np.unique(
                np.ravel_multi_index(cells, [width] * len(cells)), return_counts=True
            )
            cells, kinds = list(np.unravel_index(patterns, [width] * len(cells))), np.arange(len(patterns))
        else:
            counts, kinds = np.ones(self.units, dtype=np.int64), ratings.topics
        spreads = [
            csr_array((np.ones(len(kinds)), (kinds, each)), shape=(len(counts), width)) for each in cells
        ]

        def score(weights: Floats) -> list[Scores]:
            found = []
            for name, spread in zip(systems, spreads, strict=True):
                stack = (weights @ spread).reshape(len(weights), classes, classes + 1)
                confusion = replace(
                    self.results[name].confusion,
                    counts=np.ascontiguousarray(stack[..., 1:]),
                    missing=stack[..., 0],
                )
                found.append(self._weighted(name, ordinal.Result(confusion), weights))
            return found

        return Resampler(counts, score, len(counts) + width * len(systems))
