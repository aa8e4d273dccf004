"""Where an ordinal system's bits went."""

from typing import Any

from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.core.blocks import Table
from whyscore.explain.numbers import decimal, percent

_SHOWN = 10


def costliest_cells(evaluation: OrdinalEvaluation, system: str, most: int = _SHOWN) -> list[dict[str, Any]]:
    work, labels = evaluation.results[system].closeness, evaluation.ratings.labels
    lost, shares = work.bits_lost, work.loss_share
    ranked = (-lost).argsort(axis=None, kind="stable")[: min(most, int((lost > 0).sum()))]
    order = (divmod(index, len(labels)) for index in ranked.tolist())
    return [
        {
            "gold": labels[g],
            "predicted": labels[p],
            "items": int(work.confusion.counts[g, p]),
            "bits_lost": lost[g, p],
            "share": shares[g, p],
        }
        for g, p in order
    ]


def cell_table(cells: list[dict[str, Any]]) -> Table:
    rows = [
        [
            each["gold"],
            each["predicted"],
            f"{each['items']:,}",
            decimal(each["bits_lost"], 1),
            percent(each["share"]),
        ]
        for each in cells
    ]
    return Table(["Gold", "Predicted", "Items", "Bits lost", "Share"], rows)
