"""From lists, arrays or Series of labels to a confusion matrix."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whyscore.core.arrays import Floats
from whyscore.core.errors import InputError
from whyscore.core.wording import listed, quoted
from whyscore.ordinal.confusion import Confusion, as_counts

MAX_CLASSES = 1000


class _Coded(NamedTuple):
    codes: NDArray[np.intp]
    """An index into `found` for each item, or −1 where it has no label."""
    found: list[Any]


def count_labels(y_true: Any, y_pred: Any, labels: Any, reference: Any) -> tuple[Confusion, Floats | None]:
    """The matrix, and the size of each class in `reference`."""
    gold, predicted = _encode(y_true, "y_true"), _encode(y_pred, "y_pred")
    if len(gold.codes) != len(predicted.codes):
        raise InputError(f"y_true has {len(gold.codes):,} items, but y_pred has {len(predicted.codes):,}.")
    if not len(gold.codes):
        raise InputError("There are no items to score.")
    if gold.codes.min() < 0:
        raise InputError(f"y_true has no label at index {gold.codes.argmin()}.")
    given = _reference_sizes(reference)
    found = [*gold.found, *predicted.found, *(given or [])]
    classes, values = _classes(found, _declared_order(y_true, y_pred) if labels is None else labels)
    index = {label: position for position, label in enumerate(classes)}

    # Count by code, then move those few counts to their classes. Column 0 holds the unanswered.
    width = len(predicted.found) + 1
    by_code = np.bincount(gold.codes * width + predicted.codes + 1, minlength=len(gold.found) * width)
    rows, columns = [index[label] for label in gold.found], [-1, *(index[label] for label in predicted.found)]
    table = np.zeros((len(classes), len(classes) + 1))
    np.add.at(table, np.ix_(rows, columns), by_code.reshape(-1, width))
    confusion = Confusion(table[:, :-1], values, table[:, -1], tuple(classes))
    if given is None:
        return confusion, None
    if given.keys().isdisjoint(gold.found):
        raise InputError(
            "The reference has none of gold's labels. Give its labels, or sizes as {label: size}."
        )
    return confusion, as_counts([given.get(label, 0) for label in classes], "The reference's sizes")


def _encode(items: Any, name: str) -> _Coded:
    import pandas as pd  # Slow to import, and a matrix needs none of it.

    if isinstance(items, str | Mapping | set) or not hasattr(items, "__len__"):
        raise InputError(f"{name} must be a list, an array or a Series of labels.")
    if isinstance(items, Sequence):
        # Not np.asarray, which would turn a nan among words into the word "nan".
        items = pd.Series(list(items))
    elif np.ndim(items) == 2 and np.shape(items)[1] == 1:
        items = np.asarray(items).ravel()
    try:
        if np.ndim(items) != 1:
            raise TypeError
        codes, found = pd.factorize(items if hasattr(items, "dtype") else np.asarray(items))
    except TypeError:
        raise InputError(
            f"{name} must hold one label for each item. Use score_matrix for a matrix."
        ) from None
    if len(found) > MAX_CLASSES:
        raise InputError(
            f"{name} has {len(found):,} different labels, and the limit is {MAX_CLASSES:,} classes. "
            "If they are a regression's output, round them."
        )
    return _Coded(codes, [_canonical(label) for label in found.tolist()])


def _canonical(label: Any) -> Any:
    """1, 1.0 and "1" are one class."""
    try:
        number = float(label)
    except (TypeError, ValueError):
        return label
    return (int(number) if number.is_integer() else number) if isfinite(number) else str(label)


def _reference_sizes(reference: Any) -> dict[Any, Any] | None:
    if reference is None:
        return None
    if isinstance(reference, Mapping):
        return {_canonical(label): size for label, size in reference.items()}
    codes, found = _encode(reference, "reference")
    sizes: dict[Any, int] = {}
    for label, size in zip(found, np.bincount(codes[codes >= 0]).tolist(), strict=True):
        sizes[label] = sizes.get(label, 0) + size
    return sizes


def _declared_order(*columns: Any) -> list[Any] | None:
    kinds = [getattr(column, "dtype", None) for column in columns]
    orders = [list(kind.categories) for kind in kinds if getattr(kind, "ordered", False) and kind is not None]
    if not orders:
        return None
    longest = max(orders, key=len)
    if any(order != [label for label in longest if label in order] for order in orders):
        raise InputError(
            "y_true and y_pred order their categories differently. Give the order as labels=[...]."
        )
    return longest


def _classes(found: list[Any], order: Any) -> tuple[list[Any], Floats]:
    if order is None:
        if words := list(
            dict.fromkeys(quoted(label) for label in found if not isinstance(label, int | float))
        ):
            raise InputError(
                f"Word labels need an order: give labels=[lowest, ..., highest] for {listed(words)}."
            )
        classes = sorted(set(found))
    else:
        classes = [_canonical(label) for label in (order.split(",") if isinstance(order, str) else order)]
        if len(set(classes)) < len(classes):
            raise InputError(f"labels has {quoted(max(classes, key=classes.count))} twice.")
        if unknown := list(dict.fromkeys(quoted(label) for label in found if label not in classes)):
            raise InputError(f"The data has {listed(unknown)}, which labels lacks.")
    if not all(isinstance(label, int | float) for label in classes):
        return classes, np.arange(1.0, len(classes) + 1)
    values = np.array(classes, dtype=np.float64)
    if len(set(np.sign(np.diff(values)))) > 1:
        raise InputError("Numeric labels are ordered by value, but labels lists them in another order.")
    return classes, values
