"""Tables of where a system's points went."""

from typing import Any

from whyscore import coref
from whyscore.analysis.coref import CorefEvaluation, Kind
from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.analysis.report import PLACES, signed
from whyscore.coref.errors import KINDS
from whyscore.explain.blocks import Block, Paragraph, Table
from whyscore.explain.numbers import decimal, percent

_SHOWN = 10


def error_blocks(kinds: dict[str, Kind]) -> list[Block]:
    rows = [
        [KINDS[name], f"{len(kind.errors):,}", *map(signed, kind.gains.values())]
        for name, kind in kinds.items()
    ]
    gains = [[kind.gains[metric] for kind in kinds.values()] for metric in coref.METRICS]
    largest = {(column.index(max(column)), at) for at, column in enumerate(gains, 2) if max(column) > 0}
    return [
        Table(["Kind of error", "Count", *coref.METRICS.values()], rows, largest),
        Paragraph(
            "The gain in F1 from fixing that kind alone. Gains do not add up, and a fix can lower a score."
        ),
    ]


def document_blocks(
    evaluation: CorefEvaluation, system: str, ranked: list[tuple[int, float, float]]
) -> list[Block]:
    rows = [
        [evaluation.pairs[system][index][0].name, decimal(lost, PLACES), decimal(own, PLACES)]
        for index, lost, own in ranked[:_SHOWN]
    ]
    return [
        Table(["Document", "Points lost", "Its own CoNLL"], rows),
        Paragraph("Points lost: how much the corpus's CoNLL score would rise if that document were right."),
    ]


def coref_losses(evaluation: CorefEvaluation, system: str, kinds: dict[str, Kind]) -> dict[str, Any]:
    """The same for JSON, with every document."""
    return {
        "errors": {name: {"count": len(kind.errors), "gains": kind.gains} for name, kind in kinds.items()},
        "documents": [
            {"name": evaluation.pairs[system][index][0].name, "points_lost": lost, "conll": own}
            for index, lost, own in evaluation.documents(system)
        ],
    }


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
