"""What the text of a cell means: a number however it was typed, a word, or nothing."""

import math
import re
import unicodedata

import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.object_]
Ints = NDArray[np.intp]

# Not "none", which is the lowest class of many scales.
NO_VALUE = frozenset(["", "na", "n/a", "#n/a", "<na>", "nan", "null", "-", "?", "."])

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
    return value if abs(value) < 1e50 else math.nan


def is_number(text: str) -> bool:
    return not math.isnan(number(text))


def is_word(text: str) -> bool:
    return not is_number(text) and folded(text) not in NO_VALUE


def numbers(texts: Cells) -> NDArray[np.float64]:
    return np.fromiter(map(number, texts), np.float64, len(texts))
