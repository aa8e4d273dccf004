"""Small helpers for messages that people read."""

import re
from collections.abc import Sequence

# A message is one line.
_CONTROL = re.compile(r"[\x00-\x1f\x85\u2028\u2029]")


def counted(number: int, singular: str, plural: str | None = None) -> str:
    """
    >>> counted(1, "link"), counted(1200, "entity", "entities")
    ('1 link', '1,200 entities')
    """
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def listed(items: Sequence[str], most: int = 8, last: str = "and") -> str:
    """
    >>> listed(["a", "b", "c"]), listed(["a", "b", "c"], most=2)
    ('a, b and c', 'a, b and 1 more')
    """
    shown = [*items[:most], f"{len(items) - most:,} more"] if len(items) > most else list(items)
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(value: object) -> str:
    return f"“{shortened(_CONTROL.sub(' ', str(value)), 60)}”"


def distinct(names: Sequence[str]) -> list[str]:
    """
    >>> distinct(["a", "b", "a"])
    ['a', 'b', 'a (2)']
    """
    unique: list[str] = []
    for name in names:
        copies = (f"{name} ({copy})" if copy > 1 else name for copy in range(1, len(names) + 2))
        unique.append(next(copy for copy in copies if copy not in unique))
    return unique
