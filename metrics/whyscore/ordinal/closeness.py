"""CIQ and CEM (Amigó, Gonzalo, Mizzaro and Carrillo-de-Albornoz 2020).

An error is as bad as the share of items that lie between the prediction and the gold.
"""

import numpy as np
from numpy.typing import ArrayLike

from whyscore.errors import InputError
from whyscore.ordinal.confusion import Confusion, Floats, as_counts, divide


def between(sizes: Floats) -> Floats:
    """[..., gold, predicted]: half the predicted class, and all of each class after it up to the gold."""
    upto = np.cumsum(sizes, axis=-1)
    middle = (upto - sizes / 2)[..., np.newaxis, :]
    # From the middle of the predicted class to the far edge of the gold class.
    far: Floats = np.maximum(upto[..., np.newaxis] - middle, middle - (upto - sizes)[..., np.newaxis])
    return far


def information(sizes: Floats) -> Floats:
    """CIQ = −log2(items between / all items), and nan where no item is between."""
    return np.log2(divide(sizes.sum(-1)[..., np.newaxis, np.newaxis], between(sizes)))


def ciq_table(sizes: ArrayLike) -> Floats:
    """CIQ in bits for classes of these sizes, as [gold, predicted]. It is not symmetric."""
    return information(as_counts(sizes, "Class sizes"))


def ciq(*, gold: int, predicted: int, sizes: ArrayLike) -> float:
    """CIQ in bits for one prediction. Classes count from 1.

    >>> round(ciq(gold=2, predicted=4, sizes=[7, 105, 193, 90, 7]), 6)
    0.228987
    """
    table = ciq_table(sizes)
    if table.ndim != 2 or not all(number in range(1, len(table) + 1) for number in (gold, predicted)):
        raise InputError(
            f"gold and predicted must be classes from 1 to {table.shape[-1]}, of one list of sizes."
        )
    return float(table[int(gold) - 1, int(predicted) - 1])


class Closeness:
    """CEM = Σ CIQ(predicted, gold) / Σ CIQ(gold, gold). An item with no prediction earns 0."""

    def __init__(self, confusion: Confusion, reference: Floats | None) -> None:
        self.confusion = confusion
        self.table = information(confusion.sizes if reference is None else reference)
        self.correct: Floats = np.diagonal(self.table, axis1=-2, axis2=-1)
        self.earned: Floats = _times(confusion.counts, self.table).sum((-2, -1))
        self.possible: Floats = _times(confusion.sizes, self.correct).sum(-1)
        self.cem = divide(self.earned, self.possible)

    @property
    def item_loss(self) -> Floats:
        """[gold, predicted]: the bits that one item loses against a correct answer."""
        return self.correct[..., np.newaxis] - self.table

    @property
    def bits_lost(self) -> Floats:
        """[gold, predicted]: the bits that all the items of a cell lose."""
        return _times(self.confusion.counts, self.item_loss)

    @property
    def loss_share(self) -> Floats:
        """[gold, predicted]: each cell's share of all the bits lost, unanswered items' included."""
        lost = self.bits_lost.sum((-2, -1)) + _times(self.confusion.missing, self.correct).sum(-1)
        return divide(self.bits_lost, np.asarray(lost)[..., np.newaxis, np.newaxis])

    @property
    def item_share(self) -> Floats:
        """[gold, predicted]: what one item adds to CEM."""
        return divide(self.table, np.asarray(self.possible)[..., np.newaxis, np.newaxis])


def _times(items: Floats, bits: Floats) -> Floats:
    """An undefined CIQ matters only where it has items."""
    return np.where(items > 0, items * bits, 0.0)
