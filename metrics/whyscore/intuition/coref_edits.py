"""Edits of a system. Each yields every (A, B) that it can make, with B the edited or the better one.

The last four are the constraints of Amigó, Gonzalo, Artiles and Verdejo 2009.
"""

from collections.abc import Callable, Iterator
from itertools import chain, combinations, islice, permutations, product

from whyscore.intuition.partitions import Clusters

Cluster = tuple[int, ...]
Pairs = Iterator[tuple[Clusters, Clusters]]

# Reached only by a sampled cluster of more than eight entities.
_MOST_SPLITS = 128


def _replaced(system: Clusters, old: list[Cluster], *new: Cluster) -> Clusters:
    return (
        *(cluster for cluster in system if cluster not in old),
        *(tuple(sorted(each)) for each in new if each),
    )


def _by_entity(gold: Clusters, cluster: Cluster) -> list[Cluster]:
    parts = (tuple(mention for mention in cluster if mention in entity) for entity in gold)
    return [part for part in parts if part]


def _without(cluster: Cluster, mention: int) -> Cluster:
    return tuple(each for each in cluster if each != mention)


def merge(gold: Clusters, system: Clusters) -> Pairs:
    for one, other in combinations(system, 2):
        yield system, _replaced(system, [one, other], one + other)


def split(gold: Clusters, system: Clusters) -> Pairs:
    """A cluster becomes two that share no gold entity."""
    for cluster in system:
        _, *rest = _by_entity(gold, cluster)
        choices = chain.from_iterable(combinations(rest, count) for count in range(1, len(rest) + 1))
        for leaving in islice(choices, _MOST_SPLITS):
            part = tuple(chain(*leaving))
            yield system, _replaced(system, [cluster], tuple(m for m in cluster if m not in part), part)


def fix(gold: Clusters, system: Clusters) -> Pairs:
    """A mention that is with none of its entity joins a cluster that holds nothing else."""
    for source, target in permutations(system, 2):
        for mention, *company in _by_entity(gold, source):
            if not company and len(_by_entity(gold, (*target, mention))) == 1:
                yield (
                    system,
                    _replaced(system, [source, target], _without(source, mention), (*target, mention)),
                )


def spurious(gold: Clusters, system: Clusters) -> Pairs:
    """A mention that gold lacks joins a cluster, or stands alone."""
    new = max(chain(*gold)) + 1
    for cluster in (*system, ()):
        yield system, _replaced(system, [cluster], (*cluster, new))


def homogeneity(gold: Clusters, system: Clusters) -> Pairs:
    for cluster in system:
        if len(parts := _by_entity(gold, cluster)) == 2:
            yield system, _replaced(system, [cluster], *parts)


def completeness(gold: Clusters, system: Clusters) -> Pairs:
    for one, other in combinations(system, 2):
        if len(_by_entity(gold, one + other)) == 1:
            yield system, _replaced(system, [one, other], one + other)


def rag_bag(gold: Clusters, system: Clusters) -> Pairs:
    """A gold singleton leaves n ≥ 2 mentions of one entity for a cluster of n gold singletons."""
    for host, bag in permutations(system, 2):
        if len(bag) > 1 and len(host) == len(bag) + 1 and all((mention,) in gold for mention in bag):
            for stray in host:
                if (stray,) in gold and len(_by_entity(gold, _without(host, stray))) == 1:
                    yield system, _replaced(system, [host, bag], _without(host, stray), (*bag, stray))


def size_quantity(gold: Clusters, system: Clusters, every_way: bool = False) -> Pairs:
    """Of entities found whole, A breaks n ≥ 2 pairs, and B takes one mention from a cluster of n + 1.

    Which pairs and which mention can matter only to a metric that tells mentions apart.
    """
    whole = [cluster for cluster in system if cluster in gold]
    pairs: list[Cluster] = [cluster for cluster in whole if len(cluster) == 2]
    for large in whole:
        ways = product(combinations(pairs, len(large) - 1), reversed(large)) if len(large) > 2 else ()
        for broken, taken in islice(ways, _MOST_SPLITS if every_way else 1):
            yield (
                _replaced(system, list(broken), *((mention,) for mention in chain(*broken))),
                _replaced(system, [large], _without(large, taken), (taken,)),
            )


EDITS: dict[str, Callable[[Clusters, Clusters], Pairs]] = {
    edit.__name__: edit
    for edit in (merge, split, fix, spurious, homogeneity, completeness, rag_bag, size_quantity)
}


def planted(edit: str | None, n: int) -> tuple[list[list[int]], list[list[int]]]:
    """Gold and system clusters that an edit needs, which chance would hardly ever make."""
    if edit == "rag_bag":
        return [list(range(n)), *([m] for m in range(n, 2 * n + 1))], [
            list(range(n + 1)),
            list(range(n + 1, 2 * n + 1)),
        ]
    if edit == "size_quantity":
        whole = [list(range(n + 1)), *([m, m + 1] for m in range(n + 1, 3 * n + 1, 2))]
        return whole, whole
    return [], []
