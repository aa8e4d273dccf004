"""Part of a real document, or all of a short one, as a board."""

from collections.abc import Collection
from itertools import accumulate, chain

from whyscore.core.errors import InputError
from whyscore.core.wording import contrasted, listed, quoted, shortened
from whyscore.coref.errors import KINDS, Error
from whyscore.coref.overlap import Mention
from whyscore.formats.coref.document import Document
from whyscore.formats.coref.pairing import Pair, worded
from whyscore.labs.coref.board import MAX_MENTIONS, MAX_TEXT, Board, Clusters, numbered
from whyscore.labs.coref.text import NAME_LENGTH, name_for

_CONTEXT = 6
_AROUND_AN_ERROR = 20


def all_mentions(pair: Pair) -> list[Mention]:
    """Both sides' mentions in reading order, an outer span before those inside it."""
    found = dict.fromkeys(chain.from_iterable(pair[0].clusters + pair[1].clusters))
    return sorted(found, key=lambda m: (m[0], -m[-1]) if isinstance(m, tuple) else (-1, 0))


def of_entities(pair: Pair, gold: Collection[int]) -> set[Mention]:
    """The mentions of some clusters, and of the system clusters that the gold ones touch."""
    chosen = {mention for index in gold for mention in pair[0].clusters[index]}
    touched = [cluster for cluster in pair[1].clusters if not chosen.isdisjoint(cluster)]
    return chosen.union(*touched)


def around(pair: Pair, error: Error) -> Board:
    """An error's entities. Of large ones, the mentions nearest to the error."""
    involved = {
        m
        for document, indices in zip(pair, (error.gold, error.system), strict=True)
        for i in indices
        for m in document.clusters[i]
    }
    position = {mention: index for index, mention in enumerate(all_mentions(pair))}
    focus = [position[mention] for mention in error.mentions[:_AROUND_AN_ERROR]]

    def distance(mention: Mention) -> tuple[int, int]:
        return min(abs(position[mention] - at) for at in focus), position[mention]

    chosen = set(sorted(involved, key=distance)[:_AROUND_AN_ERROR])
    for document in pair:
        # A missing or an extra entity is on one side only, and the board needs something on both.
        mentions = list(chain.from_iterable(document.clusters))
        if mentions and chosen.isdisjoint(mentions):
            chosen.add(min(mentions, key=distance))
    return excerpt(pair, chosen, error)


def worded_apart(document: Document, error: Error, most: int = 60) -> list[str]:
    """The words of an error's mentions. Those of a span error are much alike, and keep what differs."""
    wordings = list(map(document.wording, error.mentions))
    return contrasted(wordings, most) if error.kind == "span" else wordings


def excerpt(pair: Pair, chosen: Collection[Mention], error: Error | None = None) -> Board:
    every = all_mentions(pair)
    mentions = [mention for mention in every if mention in chosen]
    if len(mentions) > MAX_MENTIONS:
        raise InputError(
            f"That is {len(mentions):,} mentions, and the board holds at most {MAX_MENTIONS}. Pick less."
        )
    document = worded(pair)
    wordings = {mention: document.wording(mention) for mention in mentions}
    if error and error.kind == "span":
        wordings |= zip(error.mentions, worded_apart(document, error, NAME_LENGTH), strict=True)
    names = _names(wordings)

    def side(of: Document) -> Clusters:
        kept = ([names[mention] for mention in cluster if mention in names] for cluster in of.clusters)
        return [cluster for cluster in kept if cluster]

    gold, system = side(pair[0]), side(pair[1])
    if not (gold and system):
        raise InputError(
            f"{'The system' if gold else 'Gold'} has no mention there, and the board needs one on each side."
        )
    title = shortened(pair[0].name, 70)
    # The note goes into links and outlasts edits, so it speaks of the beginning only.
    partial = f"It began as {len(mentions)} of the {len(every):,} mentions in {title}. Scores are for the excerpt alone."
    at_fault = [quoted(names[mention]) for mention in error.mentions if mention in names] if error else []
    if error and error.kind == "span":
        at_fault = ["the system has {} where gold has {}".format(*map(quoted, worded_apart(document, error)))]
    fault = f"Opened for an error. {KINDS[error.kind]}: {listed(at_fault, 4)}. " if error else ""
    text, spans = _passage(document, mentions)
    return Board(
        mentions=list(names.values()),
        gold=gold,
        system=system,
        numbers=numbered(gold),
        note=fault + (partial if len(mentions) < len(every) else f"It began as the whole of {title}."),
        text=text,
        spans=spans,
    )


def _names(wordings: dict[Mention, str]) -> dict[Mention, str]:
    names: dict[Mention, str] = {}
    for mention, wording in wordings.items():
        names[mention] = name_for(wording.strip() or "_", names.values())
    return names


def _passage(document: Document, mentions: list[Mention]) -> tuple[str, list[list[int] | None]]:
    """The words around the mentions, with … for each long stretch between them."""
    spans = [document.span(mention) for mention in mentions]
    words = document.words or []
    near = {at for span in spans if span for at in range(span[0] - _CONTEXT, span[1] + _CONTEXT + 1)}
    shown = sorted(at for at in near if 0 <= at < len(words))
    pieces = [words[at] + (" " if at + 1 in near or at + 1 == len(words) else " … ") for at in shown]
    starts = dict(zip(shown, accumulate(map(len, pieces), initial=0), strict=False))
    text = "".join(pieces)
    if not text or len(text) > MAX_TEXT or set(words) == {"_"}:
        return "", []
    return text, [
        [starts[span[0]], starts[span[1]] + max(len(words[span[1]]), 1)] if span else None for span in spans
    ]
