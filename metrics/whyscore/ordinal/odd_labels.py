"""Numbers that are probably no ratings, and scales that do not line up."""

import numpy as np

from whyscore.core.arrays import Floats

_USUAL_CODES = (-9999, -999, -100, -99, -9, -1, 99, 999, 9999)


def off_the_scale(own: Floats, others: Floats) -> float | None:
    """One of a column's distinct numbers that looks like a code for “ignore”. `others` are the other side's.

    >>> stars = [1, 2, 3, 4, 5]
    >>> [off_the_scale(np.array([code, *stars]), np.array(stars)) for code in (-100, 999, -1, 0, 7)]
    [-100.0, 999.0, -1.0, None, None]
    """
    every = np.union1d(own, others)
    if len(every) < 3:
        return None
    cut = int(np.diff(every).argmax()) + 1
    far, scale = sorted([every[:cut], every[cut:]], key=len)
    gap, width = every[cut] - every[cut - 1], scale[-1] - scale[0]
    is_far = len(far) <= min(3, len(scale) - 1) and gap > width * (
        1 if np.isin(far, _USUAL_CODES).any() else 20
    )
    suspects = list(far) if is_far else []
    # −1 is near any scale, but one that has it reaches no higher than 1, or has 0 and is used by both sides.
    if (
        every[0] == -1
        and every[1] >= 0
        and every[-1] >= 2
        and (every[1] > 0 or not (-1 in own and -1 in others))
    ):
        suspects.append(-1)
    return next((float(each) for each in suspects if each in own), None)


def first_classes(gold: Floats, predicted: Floats) -> tuple[int, int] | None:
    """Where gold and the predictions seem to count from, if one does from 0 and the other from 1."""
    if not (len(gold) > 1 < len(predicted)) or (np.concatenate([gold, predicted]) % 1).any():
        return None
    starts = int(gold.min()), int(predicted.min())
    from_zero, from_one = (gold, predicted) if starts[0] < starts[1] else (predicted, gold)
    # A system that merely never answers the lowest class still stays on gold's scale.
    return starts if sorted(starts) == [0, 1] and from_zero.max() < from_one.max() else None
