"""Where an ordinal system's bits went."""

from typing import Any

from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.core.blocks import Table
from whyscore.explain.numbers import decimal, percent

_SHOWN = 10


def costliest_cells(evaluation: OrdinalEvaluation, system: str) -> list[dict[str, Any]]:
    work, labels = evaluation.results[system].closeness, evaluation.ratings.labels
    lost, shares = work.bits_lost, work.loss_share
    order = (
        divmod(index, len(labels)) for index in (-lost).argsort(axis=None, kind="stable")[:_SHOWN].tolist()
    )
    return [
        {
            "gold": labels[g],
            "predicted": labels[p],
            "items": int(work.confusion.counts[g, p]),
            "bits_lost": lost[g, p],
            "share": shares[g, p],
        }
        for g, p in order
        if lost[g, p] > 0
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
