"""Rows of the scoreboard, as the browser draws them."""

from fractions import Fraction
from math import isnan

from pages.parts.component import Json
from whyscore.explain.numbers import change, decimal, verdict


def cell(hook: str, value: float, text: str | None = None) -> Json:
    """`hook` becomes data-score, and the unrounded value data-value."""
    return {"hook": hook, "value": None if isnan(value) else value, "text": text or decimal(value)}


def moved(hook: str, label: str, difference: float | Fraction, lower_is_better: bool = False) -> Json:
    """`gain` is 1 for better, −1 for worse, 0 for the same and None where a side is undefined."""
    defined = not isnan(difference)
    sign = int(difference > 0) - int(difference < 0)
    return {
        "hook": hook,
        "label": label,
        "value": float(difference) if defined else None,
        "text": change(difference),
        "gain": (-sign if lower_is_better else sign) if defined else None,
    }


def comparison(changes: list[Json] | None, unedited: bool) -> str:
    """What the metrics make of B against the pinned A."""
    if not changes:
        return ""
    if unedited:
        return "A is pinned. Now edit, and each score shows its change from A."
    return verdict({each["label"]: each["gain"] for each in changes if each["gain"] is not None})
