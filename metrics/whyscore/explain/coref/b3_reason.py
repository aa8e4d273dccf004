"""Why B³ is what it is, or moved. A mark is (direction, mention), for each ratio that changed."""

from fractions import Fraction

from whyscore.core.blocks import Reason
from whyscore.core.wording import counted
from whyscore.coref.b3 import BCubed, Share
from whyscore.coref.overlap import Mention
from whyscore.coref.ratio import DIRECTIONS, Direction
from whyscore.coref.score import CorefMetric
from whyscore.explain.coref.move import Scored, both_ways, movement, named
from whyscore.explain.numbers import went


def b3_reason(metric: CorefMetric, now: Scored[BCubed], before: Scored[BCubed] | None) -> Reason:
    if before is None:
        return Reason(
            f"{metric.label} scores every mention: {_standing(now.score, now.viewpoint.directions)}."
        )
    rise = now.score.exact_value - before.score.exact_value
    shares, old = _shares(now.score), _shares(before.score)
    changes = {
        key: share.ratio - old[key].ratio
        for key, share in shares.items()
        if key in old and share.ratio != old[key].ratio
    }
    if rise:
        cause = _cause(now, before, rise, changes)
    elif not now.score.exact_value:
        cause = "gold and the system share no mention"
    elif both_ways(changes.values()):
        cause = "its mentions' gains and losses cancel out"
    else:
        cause = (
            "the mentions that came or went offset the others' changes"
            if changes
            else "no mention's share changed"
        )
    return Reason(f"{went(metric.label, rise)}: {cause}.", frozenset(changes))


def _shares(b3: BCubed) -> dict[tuple[Direction, Mention], Share]:
    return {
        (direction, mention): share
        for direction in DIRECTIONS
        for share in b3.working(direction)
        for mention in share.mentions
    }


def _told(direction: Direction, mention: Mention, share: Share) -> str:
    if share.other is None:
        return f"{named(mention)} is not in {'the system' if direction == 'recall' else 'gold'}"
    if direction == "recall":
        return f"{named(mention)} finds {share.shared} of its entity's {counted(share.size, 'mention')}"
    return f"{named(mention)} is in a cluster of {share.size}, with {share.shared} from its entity"


def _standing(b3: BCubed, drawn: tuple[Direction, ...]) -> str:
    """It speaks only of the shares that the graph shows."""
    shares = {key: share for key, share in _shares(b3).items() if key[0] in drawn}
    what = f"some {drawn[0]}" if len(drawn) == 1 else "something"
    losers = {mention for (_, mention), share in shares.items() if share.ratio < 1}
    if not losers:
        perfect = (
            "each is with exactly its own entity" if b3.exact_value == 1 else f"none loses any {drawn[0]}"
        )
        return perfect if shares else "there are none yet"
    worst = min(shares, key=lambda key: shares[key].ratio)
    everyone = counted(len({mention for _, mention in shares}), "mention")
    return f"{_told(*worst, shares[worst])}. {len(losers)} of {everyone} {'loses' if len(losers) == 1 else 'lose'} {what}"


def _cause(
    now: Scored[BCubed],
    before: Scored[BCubed],
    rise: Fraction,
    changes: dict[tuple[Direction, Mention], Fraction],
) -> str:
    """F1 follows recall or precision. This tells of the one that moved furthest its way, and of any pull back."""
    shifts = {each: getattr(now.score.exact, each) - getattr(before.score.exact, each) for each in DIRECTIONS}
    driver, other = sorted(DIRECTIONS, key=lambda each: -shifts[each] * rise)
    way, back = ("rose", "fell") if rise > 0 else ("fell", "rose")
    though = f", though {other} {back}" * (shifts[other] * rise < 0)
    followers = [
        mention
        for (direction, mention), change in changes.items()
        if direction == driver and change * rise > 0
    ]
    if not followers:
        count, was = (each.score.ratios[driver].denominator for each in (now, before))
        mentions = "other mentions" if count == was else f"{counted(count, 'mention')}, not {was}"
        return f"{driver} is now a mean over {mentions}{though}"
    mention = max(followers, key=movement(now.viewpoint, before.viewpoint))
    told = _told(driver, mention, _shares(now.score)[driver, mention])
    return f"now {told}. {driver.title()} {way} for {counted(len(followers), 'mention')}{though}"
