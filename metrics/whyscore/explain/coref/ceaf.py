"""CEAF's working: the alignment, and what a greedy choice or a tie would make of it."""

from collections.abc import Iterator

from whyscore.core.blocks import Block, Paragraph, Table
from whyscore.core.language import tr
from whyscore.core.wording import listed
from whyscore.coref.alignment import Alignment, Pair
from whyscore.coref.ceaf import Ceaf, EntityCeaf, MentionCeaf
from whyscore.coref.letters import lettered
from whyscore.coref.ratio import Direction
from whyscore.coref.score import CorefMetric
from whyscore.coref.viewpoint import Viewpoint
from whyscore.explain.coref.formulas import (
    Terms,
    ratio_formulas,
)
from whyscore.explain.numbers import latex_fraction


def ceafm_working(metric: CorefMetric, ceaf: MentionCeaf, viewpoint: Viewpoint) -> list[Block]:
    sizes = {direction: list(map(str, ratio.possible.tolist())) for direction, ratio in ceaf.ratios.items()}
    return _working(metric, ceaf, viewpoint, sizes)


def ceafe_working(metric: CorefMetric, ceaf: EntityCeaf, viewpoint: Viewpoint) -> list[Block]:
    counts = {direction: [str(ratio.denominator)] for direction, ratio in ceaf.ratios.items()}
    return _working(metric, ceaf, viewpoint, counts)


def _working(
    metric: CorefMetric, ceaf: Ceaf, viewpoint: Viewpoint, possible: dict[Direction, list[str]]
) -> list[Block]:
    alignment, similarity = ceaf.working(), lettered(ceaf.similarity_text, viewpoint.letters)
    earned = [latex_fraction(alignment.similarities[pair]) for pair in alignment.best]
    rows = [
        [
            name,
            *(str(alignment.similarities.get((row, column), 0)) for column in range(len(viewpoint.system))),
        ]
        for row, name in enumerate(viewpoint.gold)
    ]
    return [
        Paragraph(
            tr(
                "Pair gold and system clusters one to one so that the total of {symbol} = {similarity} is as "
                "large as it can be. A cluster left unaligned earns nothing.",
                symbol=ceaf.symbol,
                similarity=similarity,
            )
        ),
        *ratio_formulas(
            metric, ceaf, viewpoint.letters, lambda direction: Terms(earned, possible[direction])
        ),
        *map(Paragraph, _rivals(alignment, viewpoint)),
        Table([ceaf.symbol, *viewpoint.system], rows, {(row, column + 1) for row, column in alignment.best}),
    ]


def _rivals(alignment: Alignment, viewpoint: Viewpoint) -> Iterator[str]:
    gold, system = viewpoint.gold, viewpoint.system

    def spelled(pairs: list[Pair]) -> str:
        return listed([f"({gold[row]}, {system[column]})" for row, column in sorted(pairs)], 12)

    best, greedy = alignment.total(alignment.best), alignment.greedy()
    if tie := alignment.tie():
        yield tr(
            "Alignments tie: {pairs} would also total {total}, for the same score.",
            pairs=spelled(tie),
            total=best,
        )
    if alignment.total(greedy) < best:
        yield (
            tr(
                "A greedy choice would lose. Always taking the most similar free pair gives {greedy}, which "
                "blocks other pairs and totals only {greedy_total}. The best alignment, {best}, totals "
                "{best_total}.",
                greedy=spelled(greedy),
                greedy_total=alignment.total(greedy),
                best=spelled(alignment.best),
                best_total=best,
            )
        )
    elif greedy:
        yield tr("Here, taking the most similar pair first happens to reach the best total.")
