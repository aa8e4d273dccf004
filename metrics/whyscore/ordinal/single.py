"""One prediction, and what each metric would make of it in every class that it could land in."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whyscore.core.arrays import Floats
from whyscore.core.display import Linked
from whyscore.ordinal.closeness import Closeness, between
from whyscore.ordinal.confusion import from_matrix
from whyscore.ordinal.result import score_matrix


@dataclass(frozen=True)
class Prediction(Linked):
    """Classes count from 0 here."""

    sizes: list[int]
    gold: int
    predicted: int

    @cached_property
    def closeness(self) -> Closeness:
        return Closeness(from_matrix(np.diag(self.sizes)))

    @property
    def whole_classes(self) -> list[int]:
        """The classes that count in full: those after the predicted one, up to and including the gold."""
        step = 1 if self.gold > self.predicted else -1
        return list(range(self.predicted + step, self.gold + step, step))

    @property
    def between(self) -> float:
        return float(between(self.closeness.confusion.sizes)[self.gold, self.predicted])

    @property
    def total(self) -> int:
        return sum(self.sizes)

    @property
    def share(self) -> float:
        return self.between / self.total

    @property
    def ciq(self) -> float:
        return float(self.closeness.table[self.gold, self.predicted])

    @property
    def correct(self) -> float:
        return float(self.closeness.correct[self.gold])

    @property
    def lost(self) -> float:
        return float(self.closeness.item_loss[self.gold, self.predicted])

    def charges(self, values: list[float]) -> dict[str, Floats]:
        """What this one item would cost under the rivals, for each class that it could be predicted as."""
        classes = np.arange(len(self.sizes))
        one_item = np.zeros((len(classes),) * 3)
        one_item[classes, self.gold, classes] = 1
        result = score_matrix(one_item, values)
        return {"accuracy": 1 - result.accuracy, "mae": result.mae, "mse": result.mse}
