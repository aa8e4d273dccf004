"""Mentions by their words, for people to read."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from whyscore.core.errors import InputError
from whyscore.core.wording import shortened
from whyscore.coref.overlap import Mention

Words = Sequence[str] | Mapping[Any, str]
"""A document's tokens, for spans of (first, last) from 0; or each mention's own words."""

_LONGEST = 24


def names_of(mentions: Iterable[Mention], words: Words | None) -> dict[Mention, str]:
    """No two are the same. Spans come in reading order.

    >>> list(names_of([(2, 2), (0, 1), (3, 3)], ["The", "cat", "it", "it"]).values())
    ['The cat', 'it', 'it #2']
    """
    if isinstance(words, str):
        raise InputError("“words” must be a list of tokens, not one text.")
    ordered: list[Any] = list(dict.fromkeys(mentions))
    if all(map(_is_span, ordered)):
        ordered.sort(key=lambda span: (span[0], -span[-1]))
    names: dict[Mention, str] = {}
    taken: set[str] = set()
    times: Counter[str] = Counter()
    for mention in ordered:
        name = base = _wording(mention, words)
        while name in taken:
            times[base] += 1
            name = f"{base} #{times[base] + 1}"
        names[mention] = name
        taken.add(name)
    return names


def _is_span(mention: Mention) -> bool:
    return isinstance(mention, tuple) and len(mention) > 1 and all(hasattr(at, "__index__") for at in mention)


def _wording(mention: Any, words: Words | None) -> str:
    if words is None:
        return str(mention)
    if isinstance(words, Mapping):
        text = str(words.get(mention, mention))
    elif _is_span(mention) or hasattr(mention, "__index__"):
        first, last = (mention[0], mention[-1]) if _is_span(mention) else (mention, mention)
        if not 0 <= first <= last < len(words):
            raise InputError(f"The mention {mention} lies outside “words”, which has {len(words):,} tokens.")
        text = " ".join(map(str, words[first : last + 1]))
    else:
        text = str(mention)
    return shortened(" ".join(text.split()), _LONGEST) or "_"
