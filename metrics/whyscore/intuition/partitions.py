"""Every small coreference case, once for each way that it can differ other than by names."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, count, groupby, permutations, product

Clusters = tuple[tuple[int, ...], ...]
Vector = tuple[int, ...]
Key = tuple[Vector, ...]


def vector_partitions(total: Vector, largest: Vector | None = None) -> Iterator[Key]:
    """The ways to write `total` as a sum of vectors, in any order.

    >>> [len(list(vector_partitions(total))) for total in [(5,), (1, 1, 1, 1)]]  # p(5), and a Bell number
    [7, 15]
    """
    if not any(total):
        yield ()
        return
    # Parts come in falling order, so the first must use the first coordinate that is left.
    lead = next(index for index, amount in enumerate(total) if amount)
    for part in product(*(range(amount, -1, -1) for amount in total)):
        if part[lead] and (largest is None or part <= largest):
            rest = tuple(amount - used for amount, used in zip(total, part, strict=True))
            for others in vector_partitions(rest, part):
                yield (part, *others)


def golds(mentions: int) -> Iterator[Clusters]:
    for sizes in vector_partitions((mentions,)):
        numbers = iter(range(mentions))
        yield tuple(tuple(next(numbers) for _ in range(size)) for (size,) in sizes)


def systems(gold: Clusters) -> list[Clusters]:
    """One partition of gold's mentions from each family that renaming can turn into one another."""
    groups = _interchangeable(gold)
    found: dict[Key, Clusters] = {}
    for columns in vector_partitions(tuple(map(len, groups))):
        supplies = list(map(iter, groups))
        system = tuple(
            tuple(
                sorted(
                    next(supply)
                    for supply, amount in zip(supplies, column, strict=True)
                    for _ in range(amount)
                )
            )
            for column in columns
        )
        found.setdefault(_canonical(gold, columns), system)
    return list(found.values())


def _interchangeable(gold: Clusters) -> list[tuple[int, ...]]:
    """The clusters of two or more, largest first, and then all singletons as one group."""
    alone = tuple(cluster[0] for cluster in gold if len(cluster) == 1)
    return [*sorted((cluster for cluster in gold if len(cluster) > 1), key=len, reverse=True), alone]


def _canonical(gold: Clusters, columns: Key) -> Key:
    """The least table among those that swap gold clusters of equal size."""
    sizes = [len(group) for group in _interchangeable(gold)[:-1]]
    runs = [list(run) for _, run in groupby(range(len(sizes)), sizes.__getitem__)]
    orders = ([*chain(*order), len(sizes)] for order in product(*map(permutations, runs)))
    return min(tuple(sorted(tuple(column[row] for row in order) for column in columns)) for order in orders)


def table_key(gold: Clusters, system: Clusters) -> tuple[Vector, Key]:
    """Equal keys mean equal scores. Cheaper than the canonical form, at the cost of a few repeats."""
    groups = _interchangeable(gold)
    group_of = {mention: index for index, group in enumerate(groups) for mention in group}
    tallies = [Counter(group_of.get(mention, -1) for mention in cluster) for cluster in system]
    columns = (tuple(tally[index] for index in range(-1, len(groups))) for tally in tallies)
    return tuple(map(len, groups)), tuple(sorted(columns))


def from_key(key: tuple[Vector, Key]) -> tuple[list[list[Vector]], list[list[Vector]]]:
    """A gold and a system with that table. A mention is (its group, a number)."""
    (*sizes, alone), columns = key
    numbers = [count() for _ in range(len(sizes) + 2)]
    system: list[list[Vector]] = [
        [(group, next(numbers[group])) for group, shared in enumerate(column, -1) for _ in range(shared)]
        for column in columns
    ]
    gold: list[list[Vector]] = [
        [(group, number) for number in range(size)] for group, size in enumerate(sizes)
    ]
    gold += [[(len(sizes), number)] for number in range(alone)]
    return gold, system


def every_partition(mentions: int) -> list[Clusters]:
    """For a metric that tells mentions apart.

    >>> [len(every_partition(size)) for size in range(1, 6)]
    [1, 2, 5, 15, 52]
    """
    found: list[Clusters] = [()]
    for new in range(mentions):
        found = [
            (*each[:at], (*(each[at] if at < len(each) else ()), new), *each[at + 1 :])
            for each in found
            for at in range(len(each) + 1)
        ]
    return found
