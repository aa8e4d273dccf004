"""LEA's working."""

from whyscore.core.blocks import Block, Paragraph, Table
from whyscore.coref.lea import Lea
from whyscore.coref.ratio import Direction
from whyscore.coref.score import CorefMetric
from whyscore.coref.viewpoint import Viewpoint
from whyscore.explain.coref.formulas import Terms, ratio_formulas, set_text


def lea_working(metric: CorefMetric, lea: Lea, viewpoint: Viewpoint) -> list[Block]:
    def terms(direction: Direction) -> Terms:
        resolutions = lea.working(direction)
        return Terms(
            [rf"{len(each.cluster)} \cdot \dfrac{{{each.found}}}{{{each.links}}}" for each in resolutions],
            [str(len(each.cluster)) for each in resolutions],
        )

    own, other = viewpoint.sides
    rows = [
        [name, set_text(each.cluster), str(len(each.cluster)), f"{each.found} of {each.links}"]
        for name, each in zip(viewpoint.facing[0], lea.working(viewpoint.direction), strict=True)
    ]
    return [
        Paragraph(
            f"Each {own} cluster scores the share of its pairs that {other} also joins, weighted by its size. "
            "A singleton has one link, to itself, which is found only if it is a singleton on both sides."
        ),
        *ratio_formulas(metric, lea, viewpoint.letters, terms),
        Table(["Cluster", "Mentions", "Weight", "Pairs joined"], rows),
    ]
