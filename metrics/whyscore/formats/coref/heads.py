"""Each mention's nodes and head: as its file gives it, or from a dependency tree."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import chain
from typing import Any

from whyscore.core.errors import InputError
from whyscore.core.wording import counted, quoted
from whyscore.coref.mention_pairs import Extent, Zero
from whyscore.coref.overlap import Mention
from whyscore.formats.coref.document import Document, Node, Syntax, pieces_of, position


class NoHeads(InputError):
    """A mention of several words has no head field, and there is no tree."""


class Heads:
    """For one side of a document. The tree is gold's."""

    def __init__(self, document: Document, tree: Syntax | None) -> None:
        self._document, self._own, self._tree = document, document.syntax or Syntax(), tree or Syntax()
        self._empty = {position(node): node for node in document.empty_nodes}
        self._empty_places = sorted(self._empty)
        self.from_tree = 0
        """How many heads had to be found there."""
        self.extents: dict[Mention, Extent] = {
            mention: self._extent(mention) for mention in chain(*document.clusters)
        }

    def _extent(self, mention: Any) -> Extent:
        if not isinstance(mention, tuple):
            raise NoHeads(f"{self._document.path} names its mentions, and so they have no words")
        nodes = self._nodes(mention)
        number = self._own.head_numbers.get(mention)
        if number and number > len(nodes):
            raise InputError(
                f"{self._document.place(mention[0])}: the head of {quoted(self._document.wording(mention))} is its "
                f"node {number}, but it has {counted(len(nodes), 'node')}."
            )
        head = nodes[number - 1] if number else nodes[0] if len(nodes) == 1 else self._highest(nodes)
        return Extent(nodes, head, self._zero(self._empty[head]) if head in self._empty else None)

    def _nodes(self, mention: tuple[int, ...]) -> Sequence[float]:
        if len(mention) == 2 and not self._empty:
            return range(mention[0], mention[1] + 1)
        nodes: list[float] = []
        for start, end in pieces_of(mention):
            nodes += range(start[0] + (start[1] > 0), end[0] + (end[1] >= 0))
            places = self._empty_places
            nodes += places[bisect_left(places, position(start)) : bisect_right(places, position(end))]
        words = range(mention[0], mention[-1] + 1)
        return words if len(mention) == 2 and len(nodes) == len(words) else tuple(sorted(nodes))

    def _zero(self, node: Node) -> Zero:
        sentence = bisect_right(self._tree.sentence_starts or self._own.sentence_starts, node[0])
        return Zero(sentence, self._own.dependencies.get(node, frozenset()))

    def _highest(self, nodes: Sequence[float]) -> float:
        """The word whose parent is outside. Of several, the one above all the others, or else the first."""
        words = (
            nodes
            if isinstance(nodes, range)
            else {int(node): None for node in nodes if node not in self._empty}
        )
        if len(words) < 2:
            return next(iter(words), nodes[0])
        if not self._tree.has_tree:
            raise NoHeads(
                f"{self._document.path} gives no head for {quoted(self._document.wording((min(words), max(words))))}"
            )
        self.from_tree += 1
        parents = self._tree.parents
        roots = [word for word in words if parents[word] not in words] or list(words)
        if len(roots) == 1:
            return roots[0]
        above_all = set(roots).intersection(*map(self._with_ancestors, roots))
        return min(above_all or roots)

    def _with_ancestors(self, word: int) -> set[int]:
        found: set[int] = set()
        while 0 <= word < len(self._tree.parents) and word not in found:
            found.add(word)
            word = self._tree.parents[word]
        return found
