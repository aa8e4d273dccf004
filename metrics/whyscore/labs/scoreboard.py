"""Parts of the scoreboard, as the browser draws them."""

from fractions import Fraction
from math import isnan

from whyscore.core.blocks import Table
from whyscore.core.language import tr
from whyscore.explain.numbers import change, decimal, verdict
from whyscore.labs.messages import Cell, Change, Row
from whyscore.labs.scene import Scene


def cell(hook: str, value: float, text: str | None = None) -> Cell:
    return {"hook": hook, "value": None if isnan(value) else value, "text": text or decimal(value)}


def moved(hook: str, label: str, difference: float | Fraction, sign: int, rare: bool = False) -> Change:
    """`sign` is 1 if a rise is a gain, and −1 if it is a loss."""
    defined = not isnan(difference)
    return {
        "hook": hook,
        "label": label,
        "value": float(difference) if defined else None,
        "text": change(difference),
        "gain": sign * (int(difference > 0) - int(difference < 0)) if defined else None,
        "rare": rare,
    }


def comparison(changes: list[Change] | None, unedited: bool, more: bool) -> str:
    """What the metrics on show make of B against the pinned A."""
    if not changes:
        return ""
    if unedited:
        return tr("A is pinned. Now edit, and each score shows its change from A.")
    return verdict(
        {
            each["label"]: each["gain"]
            for each in changes
            if each["gain"] is not None and (more or not each["rare"])
        }
    )


def score_table(scene: Scene) -> Table:
    """The rows and columns that are on show."""
    scores = scene.summary()["scores"]
    rows = [row for row in scores["rows"] if not row["hidden"]]
    shown = [at for at, column in enumerate(scores["columns"]) if not column["hidden"]]
    pinned = any(row.get("change") for row in rows)

    def texts(row: Row) -> list[str]:
        cells = [*(row["cells"][at] for at in shown), *[row.get("change")] * pinned]
        return [row["label"], *(each["text"] if each else "" for each in cells)]

    header = ["", *(scores["columns"][at]["label"] for at in shown), *[tr("From A")] * pinned]
    return Table(header, list(map(texts, rows)))
