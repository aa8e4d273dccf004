"""Systems scored on one gold, in the form that the bootstrap and the reports need."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whyscore.analysis.raters import Agreement
from whyscore.core.arrays import Floats
from whyscore.core.metric import Metric

Scores = dict[str, Floats]


@dataclass(frozen=True)
class Resampler:
    counts: NDArray[np.int64]
    """How many units there are of each kind. Units of one kind are interchangeable."""
    score: Callable[[Floats], list[Scores]]
    """Each system's scores, for each row of weights [resample, kind]."""
    cost: int
    """Roughly how many numbers one resample touches."""


class Baseline(NamedTuple):
    score: float
    answer: str | None = None
    """The class that a constant answer gives, unless all score the same."""
    fault: str = ""
    """Why a user's metric gave it no score."""


Baselines = dict[str, dict[str, Baseline]]
"""By their names, and then by metric."""


class Evaluation(ABC):
    gold: str
    settings: dict[str, str]
    """All that was chosen and that a score depends on, in words."""
    records: Mapping[str, Metric]
    """For each of `labels`."""
    baseline_labels: Mapping[str, str]
    format: str
    size: str
    """What was read, such as “100 documents, 2,000 gold mentions”."""
    warnings: list[str]
    systems: list[str]
    labels: dict[str, str]
    """The metrics, in the order of the table."""
    measure: str
    """What the table's numbers are."""
    unit: str
    """What the bootstrap draws."""
    units: int
    details: tuple[str, ...] = ()
    """Fields of a metric in `metrics` that get columns of their own."""
    paired: bool = True

    def all_notes(self, system: str) -> dict[str, str]:
        """With any failure on a baseline, for a metric that has no other note."""
        on_baselines = {
            key: f"On the baseline “{self.baseline_labels[name]}”: {each.fault}"
            for name, by_metric in self.baselines(system).items()
            for key, each in by_metric.items()
            if each.fault
        }
        return on_baselines | self.notes(system)

    @property
    def provenance(self) -> str:
        return f"Gold: {self.gold}. Settings: {self.settings_text}."

    @property
    def settings_text(self) -> str:
        return "; ".join(f"{name} {value}" for name, value in self.settings.items())

    def agreement(self) -> Agreement | None:
        """With several raters."""
        return None

    def coverage(self) -> dict[str, float] | None:
        """Each metric's, with several systems and topics."""
        return None

    @abstractmethod
    def baselines(self, system: str) -> Baselines: ...

    @abstractmethod
    def is_perfect(self, system: str) -> bool: ...

    @abstractmethod
    def scores(self, system: str) -> dict[str, float]:
        """One number for each of `labels`."""

    @abstractmethod
    def metrics(self, system: str) -> dict[str, Any]:
        """The `metrics` object of the JSON output."""

    @abstractmethod
    def resampler(self, systems: Sequence[str]) -> Resampler: ...

    @abstractmethod
    def notes(self, system: str) -> dict[str, str]:
        """A sentence for each metric that is undefined, counts a 0/0 as 0, or meets missing predictions."""
