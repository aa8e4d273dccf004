"""Which of the system's mentions count as other mentions of gold's, under the board's rule."""

from bisect import bisect_left, bisect_right
from itertools import chain

from whyscore.core.language import tr
from whyscore.coref.mention_pairs import Extent, Rule, pair_mentions
from whyscore.formats.coref.loose import TOKEN
from whyscore.labs.coref.board import Board, Clusters


def partners(board: Board) -> dict[str, str]:
    """{the system's: gold's}. A mention that is on both sides is its own partner, and is not listed."""
    if board.match == "exact" or not (headed := board.headed):
        return {}
    words = [word.start() for word in TOKEN.finditer(board.text)]
    gold, system = (
        set(chain(*(cluster for cluster in side if len(cluster) > board.drop_singletons)))
        for side in (board.gold, board.system)
    )

    def extents(names: set[str]) -> dict[str, Extent]:
        return {
            name: Extent(
                range(bisect_right(words, span[0]) - 1, bisect_left(words, span[1])),
                bisect_right(words, head[0]) - 1,
            )
            for name, (span, head) in headed.items()
            if name in names
        }

    pairs = pair_mentions(extents(gold - system), extents(system - gold), board.match)
    return {str(ours): str(theirs) for ours, theirs in pairs.items()}


def as_scored(board: Board) -> Clusters:
    """The system, with each mention called by its partner's name."""
    names = partners(board)
    return [[names.get(name, name) for name in cluster] for cluster in board.system]


def rule_name(rule: Rule) -> str:
    return {"exact": tr("exact"), "head": tr("head"), "partial": tr("partial")}[rule]
