"""B³'s working."""

from whyscore.core.blocks import Block, Paragraph, Table
from whyscore.core.language import tr
from whyscore.coref.b3 import BCubed
from whyscore.coref.ratio import Direction
from whyscore.coref.score import CorefMetric
from whyscore.coref.viewpoint import Viewpoint
from whyscore.explain.coref.formulas import Terms, ratio_formulas, set_text


def b3_working(metric: CorefMetric, b3: BCubed, viewpoint: Viewpoint) -> list[Block]:
    def terms(direction: Direction) -> Terms:
        shares = b3.working(direction)
        sizes = {share.own: share.size for share in shares}
        return Terms(
            [rf"\dfrac{{{share.shared}^2}}{{{share.size}}}" for share in shares if share.shared],
            list(map(str, sizes.values())),
        )

    is_recall = viewpoint.direction == "recall"
    own_names, other_names = viewpoint.facing
    rows = []
    for share in b3.working(viewpoint.direction):
        n, size = share.shared, share.size
        own = own_names[share.own]
        if share.other is not None:
            where = tr("in {own} ∩ {other}", own=own, other=other_names[share.other])
        elif is_recall:
            where = tr("in {own} but absent from the system", own=own)
        else:
            where = tr("in {own} but absent from gold", own=own)
        total = f"{n} × {n}/{size} = {n}²/{size}" if n else "0"
        rows.append([set_text(share.mentions), where, f"{n}/{size}", total])
    return [
        Paragraph(
            tr(
                "Each gold mention scores the share of its gold cluster that the system also puts with it, "
                "itself included. B³ is the mean of these ratios."
            )
            if is_recall
            else tr(
                "Each system mention scores the share of its system cluster that gold also puts with it, "
                "itself included. B³ is the mean of these ratios."
            )
        ),
        *ratio_formulas(metric, b3, viewpoint.letters, terms),
        Table([tr("Mentions"), tr("Overlap"), tr("Each scores"), tr("Together")], rows),
        Paragraph(
            tr("The square is a weight: the n mentions in one overlap all have n on top of their ratio.")
        ),
    ]
