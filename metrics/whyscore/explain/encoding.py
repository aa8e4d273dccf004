"""Text for an output that cannot take every character, such as a pipe on Windows."""

from collections.abc import Callable, Iterable
from functools import partial

_STAND_INS = {
    "✓": "[ok]",
    "✗": "[fails]",
    "²": "^2",
    "³": "^3",
    "−": "-",
    "–": "-",
    "×": "x",
    "≤": "<=",
    "…": "...",
    "“": '"',
    "”": '"',
    "α": "alpha",
    "κ": "kappa",
    "ρ": "rho",
    "τ": "tau",
    "φ": "phi",
}


def speller(texts: Iterable[str], encoding: str) -> Callable[[str], str]:
    r"""Spells these texts in `encoding` so that no two come out the same.

    >>> names = ["B³", "日本"]
    >>> print(*map(speller(names, "ascii"), names))
    B^3 \u65e5\u672c
    """
    different = set(texts)
    readable = partial(_spelled, encoding=encoding, stand_ins=_STAND_INS)
    if len(set(map(readable, different))) == len(different):
        return readable
    return lambda text: _spelled(text.replace("\\", "\\\\"), encoding, {})


def _spelled(text: str, encoding: str, stand_ins: dict[str, str]) -> str:
    if _survives(text, encoding):
        return text
    return "".join(
        each if _survives(each, encoding) else stand_ins.get(each) or each.encode("unicode_escape").decode()
        for each in text
    )


def _survives(text: str, encoding: str) -> bool:
    # Read back, because cp932 writes some characters as others that look like them.
    return text.encode(encoding, "replace").decode(encoding) == text
