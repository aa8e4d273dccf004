"""MUC's working."""

from whyscore.core.blocks import Block, Paragraph, Table
from whyscore.core.language import tr
from whyscore.coref.muc import Muc
from whyscore.coref.ratio import Direction
from whyscore.coref.score import CorefMetric
from whyscore.coref.viewpoint import Viewpoint
from whyscore.explain.coref.formulas import Terms, ratio_formulas, set_text


def muc_working(metric: CorefMetric, muc: Muc, viewpoint: Viewpoint) -> list[Block]:
    def terms(direction: Direction) -> Terms:
        cuts = muc.working(direction)
        return Terms(
            [f"({len(cut.cluster)} - {len(cut.pieces)})" for cut in cuts],
            [f"({len(cut.cluster)} - 1)" for cut in cuts],
        )

    rows = [
        [
            name,
            " ".join(map(set_text, cut.pieces)),
            str(len(cut.pieces)),
            tr("{part} of {whole}", part=cut.kept, whole=cut.needed),
        ]
        for name, cut in zip(viewpoint.facing[0], muc.working(viewpoint.direction), strict=True)
    ]
    return [
        Paragraph(
            tr(
                "A gold cluster of n mentions needs n − 1 links. If the system cuts it into p pieces, p − 1 "
                "of those links are lost. A mention that the system lacks is a piece of its own."
            )
            if viewpoint.direction == "recall"
            else tr(
                "A system cluster of n mentions needs n − 1 links. If gold cuts it into p pieces, p − 1 "
                "of those links are lost. A mention that gold lacks is a piece of its own."
            )
        ),
        *ratio_formulas(metric, muc, viewpoint.letters, terms),
        Table([tr("Cluster"), tr("Pieces"), "p", tr("Links kept")], rows),
        Paragraph(
            tr(
                "The tree drawn is one of many. Any tree that first links up each piece gives these counts, "
                "so no particular link matters."
            )
        ),
    ]
