"""Scoring labels, a confusion matrix, or a stack of matrices."""

import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from whyscore.errors import InputError, InputWarning
from whyscore.ordinal import correlation, distance, hits
from whyscore.ordinal.closeness import Closeness
from whyscore.ordinal.confusion import Confusion, Floats, as_counts, from_matrix
from whyscore.ordinal.labels import count_labels
from whyscore.wording import counted

METRICS = {
    "cem": "CEM",
    "accuracy": "Accuracy",
    "macro_f1": "Macro F1",
    "mae": "MAE",
    "macro_mae": "Macro MAE",
    "mse": "MSE",
    "kendall_a": "Kendall τ-a",
    "kendall_b": "Kendall τ-b",
    "spearman": "Spearman ρ",
    "pearson": "Pearson r",
    "mi": "Mutual info",
    "kappa_linear": "Linear κ",
    "kappa_quadratic": "Quadratic κ",
}
LOWER_IS_BETTER = frozenset({"mae", "macro_mae", "mse"})

_RIVALS: dict[str, Callable[[Confusion], Floats]] = {
    "accuracy": hits.accuracy,
    "macro_f1": hits.macro_f1,
    "mae": distance.mae,
    "macro_mae": distance.macro_mae,
    "mse": distance.mse,
    "kendall_a": correlation.kendall_a,
    "kendall_b": correlation.kendall_b,
    "spearman": correlation.spearman,
    "pearson": correlation.pearson,
    "mi": hits.mutual_information,
    "kappa_linear": distance.kappa_linear,
    "kappa_quadratic": distance.kappa_quadratic,
}
# Rounding leaves about 1e-15. One item among a billion still moves a score by far more than this.
_NOISE = 1e-12


class Result:
    """Each name in METRICS is an attribute: a float, or an array for a stack. Undefined is nan."""

    def __init__(self, confusion: Confusion, reference: Floats | None = None) -> None:
        self.confusion = confusion
        self.reference = reference
        self._known: dict[str, Any] = {}

    @cached_property
    def closeness(self) -> Closeness:
        """CEM's working."""
        return Closeness(self.confusion, self.reference)

    def __getitem__(self, name: str) -> Any:
        if name not in METRICS:
            raise InputError(f"No ordinal metric is called {name!r}.")
        if name not in self._known:
            value = self.closeness.cem if name == "cem" else _RIVALS[name](self.confusion)
            self._known[name] = value if np.ndim(value) else float(value)
        return self._known[name]

    def __getattr__(self, name: str) -> Any:
        if name not in METRICS:
            raise AttributeError(name)
        return self[name]

    def as_dict(self) -> dict[str, Any]:
        return {name: self[name] for name in METRICS}

    def why_undefined(self, name: str) -> str | None:
        """The reason that a metric of a single matrix is nan, or None if it is not."""
        table = self.confusion
        if not np.isnan(self[name]):
            return None
        if name == "cem":
            return "a class that gold uses is empty in the reference set"
        if table.answered < 2 and not name.startswith("kappa"):
            return "only one item has a prediction" if table.answered else "no item has a prediction"
        if name.startswith("kappa"):
            return (
                "gold and the system use the same single class"
                if table.answered
                else "no item has a prediction"
            )
        return f"{'gold has' if np.count_nonzero(table.gold) == 1 else 'the system answers'} only one class"

    @cached_property
    def majority(self) -> "Result":
        """The baseline that always answers gold's largest class; of equal ones, the first."""
        sizes = self.confusion.sizes
        largest = np.arange(sizes.shape[-1]) == sizes.argmax(-1)[..., np.newaxis]
        counts = sizes[..., np.newaxis] * largest[..., np.newaxis, :]
        return Result(replace(self.confusion, counts=counts, missing=np.zeros_like(sizes)), self.reference)

    def __repr__(self) -> str:
        return f"Result({', '.join(f'{name}={np.round(self[name], 4)}' for name in METRICS)})"


def difference(after: Any, before: Any) -> Any:
    """after − before, and exactly 0 where they differ only by rounding."""
    gap = np.subtract(after, before)
    return np.where(np.abs(gap) <= _NOISE * np.maximum(1, np.abs(before)), 0.0, gap)


def score(y_true: ArrayLike, y_pred: ArrayLike, labels: Any = None, reference: Any = None) -> Result:
    """Every metric, for one label an item.

    `labels` lists the classes from lowest to highest, and is needed for words. `reference` takes CEM's
    class sizes from other data: its labels, or {label: size}. None or nan in `y_pred` is no prediction.
    """
    confusion, sizes = count_labels(y_true, y_pred, labels, reference)
    if missing := int(confusion.missing.sum()):
        warnings.warn(
            f"No prediction for {counted(missing, 'item')}: 0 in CEM, wrong in accuracy, left out of the rest.",
            InputWarning,
            stacklevel=2,
        )
    return Result(confusion, sizes)


def score_matrix(
    matrix: ArrayLike,
    values: ArrayLike | None = None,
    reference: ArrayLike | None = None,
    missing: ArrayLike | None = None,
) -> Result:
    """Every metric, for counts[gold][predicted], or for a stack of such matrices at once.

    `values` are the numbers that stand for the classes (1, 2, 3 … by default), `reference` the class
    sizes for CEM (gold's by default), and `missing` each gold class's items with no prediction.
    """
    confusion = from_matrix(matrix, values, missing)
    sizes = (
        None if reference is None else as_counts(reference, "The reference's sizes", len(confusion.values))
    )
    return Result(confusion, sizes)


def cem(y_true: ArrayLike, y_pred: ArrayLike, labels: Any = None, reference: Any = None) -> float:
    """CEM alone, with the arguments of `score`. Works with scikit-learn's `make_scorer`."""
    return float(score(y_true, y_pred, labels, reference).cem)
