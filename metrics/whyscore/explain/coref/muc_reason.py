"""Why MUC is what it is, or moved. Its F1 is 2 · found / (2 · found + missing + wrong).

A mark is a link, as a frozenset of its two mentions, or one mention.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise

from whyscore.core.blocks import Reason
from whyscore.core.language import tr, tr_count
from whyscore.core.wording import sentences
from whyscore.coref.muc import Link, Muc
from whyscore.coref.score import CorefMetric
from whyscore.explain.coref.move import Scored, group_of, movement, named
from whyscore.explain.numbers import went


class _Links:
    def __init__(self, muc: Muc) -> None:
        self._gold_cuts, self._system_cuts = muc.working("recall"), muc.working("precision")
        self.found = sum(cut.kept for cut in self._gold_cuts)
        self.needed = sum(cut.needed for cut in self._gold_cuts)
        self.missing = self.needed - self.found
        self.wrong = sum(cut.needed - cut.kept for cut in self._system_cuts)
        self._pieces = [piece for cut in self._gold_cuts for piece in cut.pieces]
        self._piece_of = group_of(self._pieces)

    def right_links_not_in(self, other: "_Links") -> list[Link]:
        links = (link for piece in self._pieces for link in pairwise(piece))
        return [
            (one, two) for one, two in links if other._piece_of.get(one, -1) != other._piece_of.get(two, -2)
        ]

    def wrongly_joined(self) -> Iterator[Link]:
        for cut in self._system_cuts:
            for first, second in combinations(cut.pieces, 2):
                yield from ((one, two) for one in first for two in second)

    def __str__(self) -> str:
        if not self.needed:
            found = tr("gold needs no link")
        elif self.found == 1 and self.needed > 1:
            found = tr("1 of gold's {count} links is found", count=self.needed)
        else:
            found = tr_count(
                "{found} of gold's {count} link is found",
                "{found} of gold's {count} links are found",
                self.needed,
                found=self.found,
            )
        wrong = tr_count("{count} link is wrong", "{count} links are wrong", self.wrong)
        return tr("{found} and {wrong}", found=found, wrong=wrong if self.wrong else tr("no link is wrong"))


def muc_reason(metric: CorefMetric, now: Scored[Muc], before: Scored[Muc] | None) -> Reason:
    links = _Links(now.score)
    if before is None:
        blind = tr("A wrong link costs the same however many mentions it joins.") * bool(
            links.wrong and links.found
        )
        return Reason(
            sentences(tr("{metric} only counts links: {links}.", metric=metric.name, links=links), blind)
        )
    old, moved = _Links(before.score), movement(now.viewpoint, before.viewpoint)
    rise = now.score.exact_value - before.score.exact_value

    def likeliest(pairs: list[Link]) -> Link | None:
        """The mention that moved comes first."""
        either_way = [link for one, two in pairs for link in ((one, two), (two, one))]
        return max(either_way, key=lambda link: moved(link[0]), default=None)

    was_wrong = set(map(frozenset, old.wrongly_joined()))
    won, lost = likeliest(links.right_links_not_in(old)), likeliest(old.right_links_not_in(links))
    newly_wrong = likeliest([link for link in links.wrongly_joined() if frozenset(link) not in was_wrong])
    marked: list[Link] = []
    if rise > 0 and links.found > old.found and won:
        cause, marked = (
            tr("{mention} is now linked to {other}", mention=named(won[0]), other=named(won[1])),
            [won],
        )
    elif rise < 0 and links.found < old.found and lost:
        cause, marked = (
            tr("{mention} lost its link to {other}", mention=named(lost[0]), other=named(lost[1])),
            [lost],
        )
    elif rise < 0 and links.wrong > old.wrong and newly_wrong:
        cause, marked = (
            tr(
                "{mention} got a wrong link to {other}",
                mention=named(newly_wrong[0]),
                other=named(newly_wrong[1]),
            ),
            [newly_wrong],
        )
    elif rise * (old.wrong - links.wrong) > 0:
        cause = tr("more links are wrong") if rise < 0 else tr("fewer links are wrong")
    elif rise:
        cause = tr("gold needs more links") if rise < 0 else tr("gold needs fewer links")
    elif not links.found:
        cause = tr("it is 0 until a link is found")
    elif won and lost and won[0] == lost[0] and links.found == old.found:
        cause, marked = (
            tr(
                "{mention} traded its link to {old} for one to {new}",
                mention=named(won[0]),
                old=named(lost[1]),
                new=named(won[1]),
            ),
            [won, lost],
        )
    elif (links.found, links.missing, links.wrong) == (old.found, old.missing, old.wrong):
        cause = tr("it has as many right and wrong links as before")
    else:
        cause = tr("the share of links that are right is as it was")
    mentions = [mention for cluster in now.viewpoint.overlap.other.clusters for mention in cluster]
    marks = [frozenset(link) for link in marked] or sorted(filter(moved, mentions), key=moved)[-1:]
    told = (
        tr("{cause}, so {links}", cause=cause, links=links)
        if rise
        else tr("{cause}; {links}", cause=cause, links=links)
    )
    return Reason(went(metric.name, rise, told), frozenset(marks))
