"""A document's text twice, side by side: with gold's mentions marked, and with the system's."""

from html import escape

from pages.parts.coref.excerpt import worded
from whyscore.figures.style import NEUTRAL, colour
from whyscore.formats.pairing import Pair

_SENTENCE_ENDS = frozenset(".?!。")


def marked_text(pair: Pair, shown: range) -> str:
    words = worded(pair).words or []
    # A row a sentence keeps the two sides level.
    ends = [at + 1 for at in shown if words[at] in _SENTENCE_ENDS or at == shown[-1]]
    sides = [_marked(pair, side, shown, set(ends)) for side in (0, 1)]
    rows = "".join(
        "<tr><td>{}</td><td>{}</td></tr>".format(
            *(" ".join(side[start - shown.start : end - shown.start]) for side in sides)
        )
        for start, end in zip([shown.start, *ends], ends, strict=False)
    )
    return f'<div class="ws-text"><table class="marked"><tr><th>Gold</th><th>System</th></tr>{rows}</table></div>'


def _marked(pair: Pair, side: int, shown: range, row_ends: set[int]) -> list[str]:
    """HTML for each word. A mention that crosses its outer mention's end, or its row's, is cut there."""
    document = worded(pair)
    words = document.words or []
    entities, clusters = (
        {m: n for n, cluster in enumerate(each.clusters, 1) for m in cluster} for each in pair
    )
    starting: dict[int, list[tuple[int, str, str]]] = {}
    for mention, number in (entities, clusters)[side].items():
        if (span := document.span(mention)) and span[0] in shown:
            fill = colour(entities[mention]) if mention in entities else NEUTRAL
            alone = "" if mention in entities and mention in clusters else ' class="alone"'
            tags = f'<mark{alone} style="background:{fill}">', f"<sub>{'GS'[side]}{number}</sub></mark>"
            starting.setdefault(span[0], []).append((span[1], *tags))
    pieces = []
    open_marks: list[tuple[int, str]] = []
    for at in shown:
        piece = ""
        for last, opening, closing in sorted(starting.get(at, []), reverse=True):
            open_marks.append((min(last, open_marks[-1][0]) if open_marks else last, closing))
            piece += opening
        piece += escape(words[at])
        while open_marks and (open_marks[-1][0] == at or at + 1 in row_ends):
            piece += open_marks.pop()[1]
        pieces.append(piece)
    return pieces
