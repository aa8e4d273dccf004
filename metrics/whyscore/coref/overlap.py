"""The sparse table of |G ∩ S|, from which every coreference metric is computed."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from typing import Any

import numpy as np

from whyscore.core.arrays import Integers, totals
from whyscore.core.errors import InputError
from whyscore.core.wording import quoted

Mention = Hashable
Cluster = tuple[Mention, ...]
Partition = Iterable[Iterable[Mention]]


@dataclass(frozen=True, eq=False)
class Side:
    """The clusters of gold, or of the system, over all documents."""

    clusters: list[Cluster]
    sizes: Integers
    documents: Integers
    """The document that each cluster is in."""

    def by_document(self, count: int) -> list[list[Cluster]]:
        grouped: list[list[Cluster]] = [[] for _ in range(count)]
        for document, cluster in zip(self.documents.tolist(), self.clusters, strict=True):
            grouped[document].append(cluster)
        return grouped


@dataclass(frozen=True, eq=False)
class Overlap:
    """Cluster `rows[i]` of `own` and cluster `columns[i]` of `other` share `shared[i]` mentions.

    As built, `own` is gold. Precision is recall on the `swapped` table.
    """

    own: Side
    other: Side
    rows: Integers
    columns: Integers
    shared: Integers
    document_count: int

    @cached_property
    def swapped(self) -> Overlap:
        return Overlap(self.other, self.own, self.columns, self.rows, self.shared, self.document_count)

    def sum_by_cluster(self, values: Integers) -> Integers:
        """Given a number for each cell of the table, their sum for each own cluster."""
        return totals(self.rows, values, len(self.own.sizes))

    @cached_property
    def pieces(self) -> list[dict[int | None, Cluster]]:
        """Each own cluster's mentions, grouped by the other side's cluster (None where it has none)."""
        home = {
            (document, mention): index
            for index, document in enumerate(self.other.documents.tolist())
            for mention in self.other.clusters[index]
        }
        grouped = []
        for document, cluster in zip(self.own.documents.tolist(), self.own.clusters, strict=True):
            groups: dict[int | None, list[Mention]] = {}
            for mention in cluster:
                groups.setdefault(home.get((document, mention)), []).append(mention)
            grouped.append({index: tuple(group) for index, group in groups.items()})
        return grouped


def pairs(sizes: Integers) -> Integers:
    return sizes * (sizes - 1) // 2


def tabulate(
    documents: Iterable[tuple[Partition, Partition]], drop_singletons: bool
) -> tuple[Overlap, list[str]]:
    """One table for a whole corpus, and a warning for each mention that was listed twice."""
    gold: list[Cluster] = []
    system: list[Cluster] = []
    gold_documents: list[int] = []
    system_documents: list[int] = []
    system_of_gold_mention: list[int] = []
    warnings: list[str] = []
    count = 0
    for count, document in enumerate(documents, 1):
        try:
            gold_side, system_side = document
        except (TypeError, ValueError):
            raise InputError(f"Document {count} must be a pair: (gold clusters, system clusters).") from None
        own = _clean(gold_side, f"gold of document {count}", drop_singletons, warnings)
        other = _clean(system_side, f"system of document {count}", drop_singletons, warnings)
        home = {mention: index for index, cluster in enumerate(other, len(system)) for mention in cluster}
        system_of_gold_mention += map(home.get, chain.from_iterable(own), repeat(-1))
        gold += own
        system += other
        gold_documents += [count - 1] * len(own)
        system_documents += [count - 1] * len(other)

    own_side, other_side = _side(gold, gold_documents), _side(system, system_documents)
    rows = np.repeat(np.arange(len(gold)), own_side.sizes)
    columns = np.array(system_of_gold_mention, dtype=np.int64)
    width = max(len(system), 1)
    cells, counts = np.unique((rows * width + columns)[columns >= 0], return_counts=True)
    return Overlap(own_side, other_side, cells // width, cells % width, counts, count), warnings


def _side(clusters: list[Cluster], documents: list[int]) -> Side:
    sizes = np.fromiter(map(len, clusters), np.int64, len(clusters))
    return Side(clusters, sizes, np.array(documents, dtype=np.int64))


def _clean(partition: Partition, place: str, drop_singletons: bool, warnings: list[str]) -> list[Cluster]:
    clusters = _as_tuples(partition, place)
    try:
        distinct = len(set(chain.from_iterable(clusters)))
    except TypeError as error:
        raise InputError(
            f"A mention in the {place} is not hashable ({error}). Write a span as a tuple: (3, 5)."
        ) from None
    if distinct < sum(map(len, clusters)):
        clusters, repeated = without_repeats(clusters)
        warnings += [
            f"{quoted(mention)} is listed twice in the {place}; it stays in the first of its clusters."
            for mention in repeated
        ]
    smallest = 2 if drop_singletons else 1
    return [cluster for cluster in clusters if len(cluster) >= smallest]


def _as_tuples(partition: Any, place: str) -> list[Cluster]:
    # Strings and mappings iterate without complaint, and would be scored as letters and keys.
    misleading = (str, bytes, Mapping)
    if isinstance(partition, Iterable) and not isinstance(partition, misleading):
        clusters = list(partition)
        kinds = set(map(type, clusters))
        if all(issubclass(kind, Iterable) and not issubclass(kind, misleading) for kind in kinds):
            return list(map(tuple, clusters))
    raise InputError(f'The {place} must be a list of lists of mentions, such as [["a", "b"], ["c"]].')


def without_repeats(clusters: Iterable[Iterable[Any]]) -> tuple[list[tuple[Any, ...]], list[Any]]:
    """Keep each mention where it is first listed. Returns the clusters and the repeated mentions."""
    seen = set()
    repeated: dict[Any, None] = {}
    cleaned = []
    for cluster in clusters:
        kept = []
        for mention in cluster:
            if mention in seen:
                repeated[mention] = None
            else:
                seen.add(mention)
                kept.append(mention)
        if kept:
            cleaned.append(tuple(kept))
    return cleaned, list(repeated)
