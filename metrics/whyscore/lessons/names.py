"""The names by which a lesson speaks of numbers. They are looked up in a table; nothing is ever run as code."""

from collections.abc import Mapping
from difflib import get_close_matches

from whyscore.core.arrays import Number
from whyscore.core.errors import InputError
from whyscore.core.language import tr
from whyscore.core.wording import quoted, sentences

Quantities = Mapping[str, Number]

NAME = r"[A-Za-z][A-Za-z0-9_.³-]*"


def _folded(name: str) -> str:
    return name.casefold().replace("³", "3").replace("-", "").replace("_", "")


def known_as(name: str, quantities: Quantities) -> str | None:
    """A metric may be spelled as the screen spells it.

    >>> known_as("CEAF-e.F1", {"ceafe.f1": 1}), known_as("ceaf.f1", {"ceafe.f1": 1})
    ('ceafe.f1', None)
    """
    return (
        name
        if name in quantities
        else next((key for key in quantities if _folded(key) == _folded(name)), None)
    )


def key_for(name: str, quantities: Quantities) -> str:
    if key := known_as(name, quantities):
        return key
    for_a_brace = tr("For a brace in a text, write it twice.")
    if not quantities:
        raise InputError(
            sentences(
                tr("This step has no example, and so no number called {name}.", name=quoted(name)),
                for_a_brace,
            )
        )
    if name.startswith("A.") and not any(key.startswith("A.") for key in quantities):
        raise InputError(
            tr("This step has no number called {name}, because its state pins no A.", name=quoted(name))
        )
    family = [key for key in quantities if _folded(key).startswith(_folded(name.partition(".")[0]))]
    close = get_close_matches(name.casefold(), family, 1, 0.3) or get_close_matches(name, quantities, 1, 0.75)
    advice = (
        tr("Did you mean {name}?", name=quoted(close[0]))
        if close
        else sentences(tr("The manual lists each view's numbers."), for_a_brace)
    )
    raise InputError(sentences(tr("This step has no number called {name}.", name=quoted(name)), advice))
