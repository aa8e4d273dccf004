"""Opening and closing brackets into spans, as CoNLL-2012 writes them."""

import re
from functools import lru_cache

from whyscore.core.errors import InputError
from whyscore.core.wording import quoted

# The look-behind keeps a long cell with no bracket from taking quadratic time.
_BRACKET = re.compile(r"\(([^()|*\s]+)(\)?)|(?<![^()|*\s])([^()|*\s]+)\)|\|")


def is_bracketed(cell: str) -> bool:
    return bool(brackets(cell))


@lru_cache(maxsize=4096)
def brackets(cell: str) -> tuple[tuple[str, bool, bool], ...]:
    """(label, opens, closes), in the order written. Empty if the cell holds anything else."""
    if _BRACKET.sub("", cell):
        return ()
    return tuple(
        (opened or closed, bool(opened), bool(also_closed or closed))
        for opened, also_closed, closed in _BRACKET.findall(cell)
        if opened or closed
    )


class Spans:
    """The spans of each entity, with entities in the order of their first bracket."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._entities: dict[str, list[tuple[int, int]]] = {}
        self._open: dict[str, list[tuple[int, int]]] = {}

    def open(self, entity: str, token: int, line: int) -> None:
        self._entities.setdefault(entity, [])
        self._open.setdefault(entity, []).append((token, line))

    def close(self, entity: str, token: int, line: int) -> None:
        if not self._open.get(entity):
            raise InputError(
                f"{self._file}, line {line}: {quoted(entity + ')')} closes a mention that was never opened."
            )
        # An entity may be nested in itself: the latest bracket closes first.
        self._entities[entity].append((self._open[entity].pop()[0], token))

    def without_bare_ids(self, cell: str) -> tuple[tuple[str, bool, bool], ...] | None:
        """Some writers repeat an entity's id on the words inside its mention. None if the cell holds anything else."""
        rest = "|".join(part for part in cell.split("|") if not self._open.get(part))
        return brackets(rest) or None if rest else ()

    def finish(self) -> dict[str, list[tuple[int, int]]]:
        unclosed = [(line, entity) for entity, starts in self._open.items() for _, line in starts]
        if unclosed:
            line, entity = min(unclosed)
            raise InputError(
                f"{self._file}, line {line}: the mention opened by {quoted('(' + entity)} is never closed."
            )
        return {entity: sorted(spans) for entity, spans in self._entities.items()}
