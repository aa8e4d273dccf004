"""Pairing a system's wrong spans with the gold spans that they nearly are."""

from heapq import heappop, heappush
from itertools import pairwise
from typing import Any

from whyscore.coref.overlap import Mention

Span = tuple[int, ...]

_ENDS = (0, -1)


def near_misses(extra: list[Any], absent: list[Any]) -> dict[Mention, Mention]:
    """{system span: gold span} for spans that share their first or last word, nearest first, one to one.

    Spans that share one end are lined up by the other. The nearest pair are then always neighbours, so only
    neighbours are ever candidates, and a pair that leaves makes neighbours of those beside it.

    >>> near_misses([(0, 1), (0, 5)], [(0, 2), (3, 5)])
    {(0, 1): (0, 2), (0, 5): (3, 5)}
    """
    wrong = set(filter(_is_span, extra))
    spans = [*wrong, *filter(_is_span, absent)]
    before: dict[tuple[int, Span], Span | None] = {}
    after: dict[tuple[int, Span], Span | None] = {}
    candidates: list[tuple[int, Span, Span]] = []

    def join(end: int, one: Span | None, other: Span | None) -> None:
        if one:
            after[end, one] = other
        if other:
            before[end, other] = one
        if one and other and (one in wrong) != (other in wrong):
            distance = abs(one[0] - other[0]) + abs(one[-1] - other[-1])
            heappush(candidates, (distance, one, other) if one in wrong else (distance, other, one))

    for end in _ENDS:
        for one, other in pairwise(sorted(spans, key=lambda span: (span[end], span[~end], span))):
            if one[end] == other[end]:
                join(end, one, other)

    meant: dict[Mention, Mention] = {}
    paired: set[Span] = set()
    while candidates:
        _, *pair = heappop(candidates)
        if paired.isdisjoint(pair):
            meant[pair[0]] = pair[1]
            paired.update(pair)
            for span in pair:
                for end in _ENDS:
                    join(end, before.get((end, span)), after.get((end, span)))
    return meant


def _is_span(mention: Mention) -> bool:
    return isinstance(mention, tuple) and len(mention) > 1 and all(isinstance(at, int) for at in mention)
