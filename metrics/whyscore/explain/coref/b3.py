"""B³'s working."""

from whyscore.core.blocks import Block, Paragraph, Table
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

    own, other = viewpoint.sides
    own_names, other_names = viewpoint.facing
    rows = []
    for share in b3.working(viewpoint.direction):
        n, size = share.shared, share.size
        where = f"but absent from {other}" if share.other is None else f"∩ {other_names[share.other]}"
        total = f"{n} × {n}/{size} = {n}²/{size}" if n else "0"
        rows.append([set_text(share.mentions), f"in {own_names[share.own]} {where}", f"{n}/{size}", total])
    return [
        Paragraph(
            f"Each {own} mention scores the share of its {own} cluster that {other} also puts with it, "
            "itself included. B³ is the mean of these ratios."
        ),
        *ratio_formulas(metric, b3, viewpoint.letters, terms),
        Table(["Mentions", "Overlap", "Each scores", "Together"], rows),
        Paragraph("The square is a weight: the n mentions in one overlap all have n on top of their ratio."),
    ]
