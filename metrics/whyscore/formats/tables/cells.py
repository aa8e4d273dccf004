"""What the text of a cell means: a number however it was typed, a word, or nothing."""

import math
import re
import unicodedata

import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.object_]
Ints = NDArray[np.intp]

# Not "none", which is the lowest class of many scales.
NO_VALUE = frozenset(
    ["", "na", "n/a", "#n/a", "<na>", "nan", "null", "not applicable", "n.a.", "-", "?", "."]
)

# Sums of squares of anything smaller stay finite.
_HUGE = 1e50
_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?", re.ASCII)
_MARKS = str.maketrans("−–—‐", "----", "\u200b\u200e\u200f\u2060")


def folded(text: str) -> str:
    """One spelling for texts that differ in case, spacing or character width.

    >>> folded(" Weak  Accept"), folded("−１")
    ('weak accept', '-1')
    """
    return " ".join(unicodedata.normalize("NFKC", text).translate(_MARKS).casefold().split())


def number(text: str) -> float:
    """The finite number in a cell, or nan. Spreadsheets mark text as '3 or ="3".

    >>> number("2,5"), number("−1"), number('="3"'), number("inf")
    (2.5, -1.0, 3.0, nan)
    """
    if not _NUMBER.fullmatch(text):
        text = folded(text).removeprefix("=").strip("'\"")
        if not _NUMBER.fullmatch(text):
            return math.nan
    value = float(text.replace(",", "."))
    return value if abs(value) < _HUGE else math.nan


def is_number(text: str) -> bool:
    return not math.isnan(number(text))


def is_word(text: str) -> bool:
    return not is_number(text) and folded(text) not in NO_VALUE


def numbers(texts: Cells) -> NDArray[np.float64]:
    """`number` for many cells. A regression's output has millions of different ones, nearly all plain."""
    values = np.empty(len(texts))
    for start in range(0, len(texts), 2000):
        part = texts[start : start + 2000]
        try:
            if "_" in "".join(part):
                raise ValueError  # Python reads 1_0 as 10.
            values[start : start + 2000] = part.astype(np.float64)
        except ValueError:
            values[start : start + 2000] = [number(text) for text in part]
    return np.where(np.abs(values) < _HUGE, values, np.nan)
