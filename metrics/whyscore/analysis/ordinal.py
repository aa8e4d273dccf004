"""Ordinal predictions, scored."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from whyscore import ordinal
from whyscore.analysis.coverage import FEWEST_SYSTEMS, coverage_of
from whyscore.analysis.evaluation import Baseline, Baselines, Evaluation, Resampler, Scores
from whyscore.analysis.ordinal_resampling import resampler
from whyscore.analysis.raters import Agreement, agreement_of
from whyscore.core.arrays import Floats, Integers
from whyscore.core.own import Choice, Faults, OwnMetric
from whyscore.core.wording import counted, distinct, listed, quoted, shortened, undefined_because
from whyscore.formats.ratings import Ratings
from whyscore.ordinal.baselines import LABELS, Constant, Constants, best_of, real_classes, shuffled
from whyscore.ordinal.catalogue import CATALOGUE
from whyscore.ordinal.closeness import CEM, Closeness
from whyscore.ordinal.own import records
from whyscore.ordinal.record import OrdinalMetric

POOLED = "cem_pooled"


class OrdinalEvaluation(Evaluation):
    """With topics, CEM is the mean of theirs, as in its authors' scorer. The rivals are always pooled."""

    measure = "Score"
    baseline_labels = LABELS

    def __init__(self, ratings: Ratings, own: Iterable[Choice] = ()) -> None:
        self.ratings, self.own = ratings, tuple(own)
        self.format, self.warnings, self.systems = (
            ratings.format,
            list(ratings.warnings),
            list(ratings.systems),
        )
        self.gold, self.paired = ratings.gold_name, ratings.paired
        self.results = {name: ordinal.Result(ratings.confusion(name)) for name in self.systems}
        self._compact = {
            name: ordinal.Result(each.confusion.compact()) for name, each in self.results.items()
        }
        self.pooled_metrics = records([*CATALOGUE, *self.own])
        self.unit, self.units = "item", len(ratings.gold)
        # Unrounded predictions have seventeen digits.
        self.classes = distinct(
            [re.sub(r"^(-?\d+\.\d{3})\d{4,}$", r"\1…", label) for label in ratings.labels]
        )
        order = shortened(" < ".join(self.classes), 120)
        self.size = (
            f"{counted(self.units, 'item')} in {counted(len(ratings.labels), 'class', 'classes')}: {order}"
        )
        self.settings = {"classes": order}
        if ratings.looks_like_regression:
            self.settings["predictions"] = "rounded" if ratings.choices.round else "not rounded"
        if ratings.choices.missing:
            self.settings["missing"] = listed(list(map(quoted, ratings.choices.missing)))
        if ratings.choices.transpose:
            self.settings["matrix"] = "transposed"
        if ratings.choices.sheet:
            self.settings["sheet"] = quoted(ratings.choices.sheet)
        self._metrics = self.pooled_metrics
        if ratings.topics is not None:
            self._metrics = {CEM.key: CEM, POOLED: CEM, **self.pooled_metrics}
            self.unit, self.units = "topic", int(ratings.topics.max()) + 1
            self.settings["CEM"] = f"averaged over {counted(self.units, 'topic')}"
        self.records = self._metrics
        self.labels = {
            key: "Pooled " * (key == POOLED) + metric.label for key, metric in self._metrics.items()
        }
        self._by_topic: dict[tuple[str, OrdinalMetric], Floats] = {}
        self._baselines: dict[str, Baselines] = {}
        self._constants: dict[bytes, Constants] = {}

    def scores(self, system: str) -> dict[str, float]:
        found = {key: self._compact[system][metric] for key, metric in self._metrics.items()}
        return found | ({CEM.key: float(self.by_topic(system, CEM).mean())} if POOLED in found else {})

    def metrics(self, system: str) -> dict[str, Any]:
        return self.scores(system)

    def notes(self, system: str) -> dict[str, str]:
        whose = f"{system}: " if len(self.systems) > 1 else ""
        table = self._compact[system].confusion
        counting = [metric.label for metric in self.pooled_metrics.values() if metric.counts_missing]
        on_fewer = (
            f"{whose}{int(table.answered):,} of {counted(len(self.ratings.gold), 'item')} got a prediction. "
            f"{listed(counting)} give the rest no credit; the other metrics and their baselines leave them out."
        )
        partial = self.pooled_metrics if table.missing.any() else {}
        return dict.fromkeys(partial, on_fewer) | {
            key: whose + undefined_because(metric.label, reason)
            for key, metric in self.pooled_metrics.items()
            if (reason := self._compact[system].why_undefined(metric))
        }

    def is_perfect(self, system: str) -> bool:
        return bool(self._compact[system].accuracy == 1)

    def by_topic(self, system: str, metric: OrdinalMetric) -> Floats:
        ratings = self.ratings
        if (system, metric) not in self._by_topic:
            if isinstance(metric, OwnMetric) and ratings.topics is not None:
                order = np.argsort(ratings.topics, kind="stable")
                topics = np.split(order, np.bincount(ratings.topics).cumsum()[:-1])
                gold, predicted, faults = ratings.gold, ratings.systems[system], Faults()
                answered = (items[predicted[items] >= 0] for items in topics)
                found = [
                    [
                        faults.tried(metric, ratings.values[gold[each]], ratings.values[predicted[each]])
                        for each in answered
                    ]
                ]
            else:
                found = [ordinal.Result(stack)[metric] for stack in ratings.topic_confusions(system)]
            self._by_topic[system, metric] = np.concatenate(found)
        return self._by_topic[system, metric]

    def baselines(self, system: str) -> Baselines:
        if system not in self._baselines:
            table = self._compact[system].confusion
            constants = self._constants_for(system)
            constant = {key: constants.best(metric) for key, metric in self._metrics.items()}
            dealt = {key: shuffled(table, metric) for key, metric in self._metrics.items()}
            if POOLED in self._metrics:
                constant[CEM.key], dealt[CEM.key] = self._over_topics(system)
            self._baselines[system] = {
                "constant": {
                    key: Baseline(
                        score,
                        None if answer is None else self.classes[answer],
                        constants.fault(self._metrics[key]),
                    )
                    for key, (score, answer) in constant.items()
                },
                "shuffled": {key: Baseline(score) for key, score in dealt.items()},
            }
        return self._baselines[system]

    def _constants_for(self, system: str) -> Constants:
        """Systems that answered the same items share them."""
        answered = (self.ratings.systems[system] >= 0).tobytes()
        if answered not in self._constants:
            self._constants[answered] = Constants(self.results[system].confusion, self._answers)
        return self._constants[answered]

    @cached_property
    def _answers(self) -> list[int]:
        """The classes that a constant answer may give."""
        table = self.results[self.systems[0]].confusion
        return list(range(len(table.values))) if self.ratings.choices.labels else real_classes(table)

    def _over_topics(self, system: str) -> tuple[Constant, float]:
        """CEM for one constant in every topic, and for a shuffle across them all."""
        whole, answered = np.zeros((2, len(self.classes)))
        for stack in self.ratings.topic_confusions(system):
            closeness = Closeness(stack)
            whole += closeness.if_all_predicted(stack.sizes).sum(0) / self.units
            answered += closeness.if_all_predicted(stack.gold).sum(0) / self.units
        predicted, answers = self.results[system].confusion.predicted, self._answers
        return best_of(whole[answers], answers, CEM.sign), float(
            answered @ predicted / max(predicted.sum(), 1)
        )

    def agreement(self) -> Agreement | None:
        if not (panel := self.ratings.panel):
            return None

        def score(gold: Integers, answers: Integers) -> dict[str, float]:
            if (gold < 0).all():
                return dict.fromkeys(self.labels, np.nan)
            return OrdinalEvaluation(
                self.ratings.against(gold, {"": answers}, panel.topics), self.own
            ).scores("")

        return agreement_of(panel.raters, panel.systems, len(self.classes), score)

    def coverage(self) -> dict[str, float] | None:
        if self.unit != "topic" or self.units < 2 or len(self.systems) < FEWEST_SYSTEMS:
            return None
        metrics = self.pooled_metrics.values()
        return coverage_of(
            {each: np.array([self.by_topic(name, each) for name in self.systems]) for each in metrics}
        )

    def resampler(self, systems: Sequence[str]) -> Resampler:
        pooled = resampler(
            self.ratings, {name: self._compact[name].confusion for name in systems}, self.pooled_metrics
        )
        if POOLED not in self._metrics:
            return pooled

        def score(weights: Floats) -> list[Scores]:
            return [
                each | {POOLED: each[CEM.key], CEM.key: weights @ self.by_topic(name, CEM) / self.units}
                for name, each in zip(systems, pooled.score(weights), strict=True)
            ]

        return Resampler(pooled.counts, score, pooled.cost)
