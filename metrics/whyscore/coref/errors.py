"""A system's errors by kind, and the system with one kind put right.

The kinds are those of Kummerfeld and Klein 2013. The definitions here are simpler, and use no parse.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from whyscore.core.errors import InputError
from whyscore.coref.near_misses import near_misses
from whyscore.coref.overlap import Cluster, Mention

KINDS = {
    "conflated": "Conflated entities",
    "divided": "Divided entity",
    "missing_entity": "Missing entity",
    "extra_entity": "Extra entity",
    "missing_mention": "Missing mention",
    "extra_mention": "Extra mention",
    "span": "Span error",
}


@dataclass(frozen=True)
class Error:
    kind: str
    mentions: Cluster
    """The mention at fault; for entities, the first of each part; for a span, the system's and gold's."""
    gold: tuple[int, ...]
    """The clusters involved, by index."""
    system: tuple[int, ...]


class Diagnosis:
    """One document. A system mention with a span error counts as the gold mention that it nearly is."""

    def __init__(self, gold: Sequence[Cluster], system: Sequence[Cluster]) -> None:
        self.gold, self.system = gold, system
        self._entity = {mention: index for index, cluster in enumerate(gold) for mention in cluster}
        predicted = {mention: index for index, cluster in enumerate(system) for mention in cluster}
        absent = [mention for mention in self._entity if mention not in predicted]
        self._meant = near_misses([mention for mention in predicted if mention not in self._entity], absent)
        nearly_found = set(self._meant.values())
        self._missing = [mention for mention in absent if mention not in nearly_found]
        self._predicted = predicted
        # The same pieces twice: by system cluster (None holds what gold lacks), and by gold entity.
        self._of_cluster: list[dict[int | None, list[Mention]]] = [{} for _ in system]
        self._of_entity: list[dict[int, list[Mention]]] = [{} for _ in gold]
        for mention, index in predicted.items():
            entity = self._entity.get(self._meant.get(mention, mention))
            piece = self._of_cluster[index].setdefault(entity, [])
            piece.append(mention)
            if entity is not None:
                self._of_entity[entity][index] = piece

    def errors(self) -> Iterator[Error]:
        for index, pieces in enumerate(self._of_cluster):
            entities = tuple(entity for entity in pieces if entity is not None)
            if len(entities) > 1:
                yield Error("conflated", tuple(pieces[entity][0] for entity in entities), entities, (index,))
            if not entities:
                yield Error("extra_entity", self.system[index][:1], (), (index,))
            for mention in pieces.get(None, []) if entities else []:
                yield Error("extra_mention", (mention,), entities, (index,))
        for entity, parts in enumerate(self._of_entity):
            if len(parts) > 1:
                yield Error("divided", tuple(piece[0] for piece in parts.values()), (entity,), tuple(parts))
            if not parts:
                yield Error("missing_entity", self.gold[entity][:1], (entity,), ())
        for mention in self._missing:
            if parts := self._of_entity[self._entity[mention]]:
                yield Error("missing_mention", (mention,), (self._entity[mention],), tuple(parts))
        for wrong, right in self._meant.items():
            yield Error("span", (wrong, right), (self._entity[right],), (self._predicted[wrong],))

    def fixed(self, kind: str) -> list[Cluster]:
        """The system with every error of this kind put right, and no other."""
        # Where each mention goes. Any key will do for a cluster.
        homes: dict[Mention, Any] = dict(self._predicted)
        largest = list(map(_largest, self._of_entity))
        match kind:
            case "span":
                homes = {self._meant.get(mention, mention): home for mention, home in homes.items()}
            case "conflated":
                for index, pieces in enumerate(self._of_cluster):
                    # Extra mentions stay with the largest entity.
                    leaving = sorted(
                        (piece for entity, piece in pieces.items() if entity is not None), key=len
                    )[:-1]
                    homes |= {
                        mention: (index, part) for part, piece in enumerate(leaving) for mention in piece
                    }
            case "divided":
                for parts, home in zip(self._of_entity, largest, strict=True):
                    homes |= dict.fromkeys(chain(*parts.values()), home)
            case "missing_entity" | "missing_mention":
                for mention in self._missing:
                    home = largest[self._entity[mention]]
                    if (home is None) == (kind == "missing_entity"):
                        homes[mention] = ("new", self._entity[mention]) if home is None else home
            case "extra_entity" | "extra_mention":
                for pieces in self._of_cluster:
                    for mention in (
                        pieces.get(None, []) if (len(pieces) == 1) == (kind == "extra_entity") else []
                    ):
                        del homes[mention]
            case _:
                raise InputError(f"The kind of error is {kind!r}, but must be one of {', '.join(KINDS)}.")
        clusters: dict[Any, list[Mention]] = {}
        for mention, home in homes.items():
            clusters.setdefault(home, []).append(mention)
        return list(map(tuple, clusters.values()))


def _largest(parts: dict[int, list[Mention]]) -> int | None:
    return max(parts, key=lambda index: len(parts[index]), default=None)
