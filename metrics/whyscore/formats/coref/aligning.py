"""Moving a system's mentions from its own version of the text onto gold's words."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain
from typing import Any

from whyscore.core.errors import InputError
from whyscore.core.wording import counted, listed, quoted
from whyscore.coref.overlap import Mention
from whyscore.formats.coref.document import Document, Node, Syntax, mention_of, pieces_of
from whyscore.formats.coref.repeats import align_marked
from whyscore.formats.coref.word_alignment import Aligned


@dataclass
class Misfit:
    """All that did not align, over one system's documents."""

    gold_words: int = 0
    missing: int = 0
    extra: int = 0
    mentions: int = 0
    lost: int = 0
    first_lost: str = ""
    widened: int = 0
    repeats: bool = False
    documents: int = 0
    mostly_missing: list[str] = field(default_factory=list)

    def count_words(self, golds: list[Document], system: list[str], aligned: Aligned) -> None:
        same = [place for at, place in enumerate(aligned.places) if place and at not in aligned.respelt]
        found = {word for first, last in same for word in range(first, last + 1)}
        start = 0
        for gold in golds:
            words = [at for at, word in enumerate(gold.words or (), start) if word.strip()]
            missing = sum(at not in found for at in words)
            start += len(gold.words or ())
            self.documents += 1
            self.gold_words += len(words)
            self.missing += missing
            if 2 * missing > len(words):
                self.mostly_missing.append(quoted(gold.name) if gold.name else f"number {self.documents}")
        self.extra += sum(1 for word in system if word.strip()) - len(same)

    def report(self, file: str, warnings: list[str]) -> None:
        if self.gold_words and self.missing == self.gold_words:
            raise InputError(
                f"The text of {file} has nothing in common with gold's. Are they the same documents?"
            )
        if self.missing or self.extra or self.lost:
            lost = f"{self.lost:,} of its {counted(self.mentions, 'mention')} could not be placed"
            warnings.append(
                f"{file} was aligned with gold's words. It lacks or changes {self.missing:,} of gold's "
                f"{counted(self.gold_words, 'word')}, and has {counted(self.extra, 'word')} that gold does not. "
                + (
                    f"{lost}, and went unscored; the first is {self.first_lost}."
                    if self.lost
                    else "All its mentions were placed."
                )
            )
        if self.mostly_missing and self.documents > 1:
            warnings.append(
                f"{file} lacks all or most of {len(self.mostly_missing):,} of gold's {self.documents:,} documents: "
                f"{listed(self.mostly_missing, 3)}. Their mentions count as missed."
            )
        if self.repeats:
            warnings.append(
                f"{file} has some of the text more than once. The last copy with marks was scored."
            )
        if self.widened:
            warnings.append(
                f"{file}: {counted(self.widened, 'mention')} began or ended inside a word of gold's, and took all of it."
            )


def on_golds_words(golds: list[Document], systems: list[Document], misfit: Misfit) -> list[Document]:
    """A document for each of gold's. Each side is read as one long text, so the system's may be divided in any way."""
    if bare := [quoted(gold.name or gold.file) for gold in golds if set(gold.words or "_") == {"_"}]:
        raise InputError(
            f"{systems[0].path} must be aligned with gold's words, but gold has none in {listed(bare, 2)}."
        )
    gold_words, system_words = (
        list(chain.from_iterable(each.words or () for each in side)) for side in (golds, systems)
    )
    gold_starts, system_starts = (
        list(accumulate((len(each.words or ()) for each in side), initial=0)) for side in (golds, systems)
    )
    marked = {
        offset + pieces_of(mention)[0][0][0]
        for system, offset in zip(systems, system_starts, strict=False)
        for mention in chain[Any](*system.clusters)
    }
    aligned, replaced = align_marked(gold_words, system_words, marked, gold_starts)
    misfit.repeats |= replaced
    misfit.count_words(golds, system_words, aligned)
    placed = [at for at, place in enumerate(aligned.places) if place]
    places: list[Any] = aligned.places
    moved = [
        replace(
            systems[0],
            name=gold.name,
            words=gold.words,
            lines=[],
            clusters=[],
            empty_nodes={},
            syntax=Syntax(),
        )
        for gold in golds
    ]

    def move(system: Document, offset: int, mention: Any) -> tuple[int, Mention] | None:
        """Which of gold's documents it is in, and where."""
        pieces = []
        for start, end in pieces_of(mention):
            first, last = bisect_left(placed, offset + start[0]), bisect_right(placed, offset + end[0]) - 1
            if first > last:
                return None
            ends = places[placed[first]][start[1] > 0], places[placed[last]][end[1] >= 0]
            pieces.append(((ends[0], start[1]), (ends[1], end[1])))
        index = bisect_right(gold_starts, pieces[0][0][0]) - 1
        if not pieces[0][0][0] <= pieces[-1][1][0] < gold_starts[index + 1]:
            return None
        misfit.widened += not {offset + mention[0], offset + mention[-1] + 1}.isdisjoint(
            aligned.starts_inside
        )
        base = gold_starts[index]
        pieces = [((start[0] - base, start[1]), (end[0] - base, end[1])) for start, end in pieces]
        for old, new in zip(chain(*pieces_of(mention)), chain(*pieces), strict=True):
            _carry_empty_node(system, old, moved[index], new)
        return index, mention_of(pieces)

    for system, offset in zip(systems, system_starts, strict=False):
        for cluster in system.clusters:
            by_document: dict[int, list[Mention]] = {}
            for mention in cluster:
                misfit.mentions += 1
                if found := move(system, offset, mention):
                    by_document.setdefault(found[0], []).append(found[1])
                else:
                    misfit.lost += 1
                    misfit.first_lost = misfit.first_lost or quoted(system.wording(mention))
            for index, mentions in by_document.items():
                moved[index].clusters.append(tuple(mentions))
    return moved


def _carry_empty_node(source: Document, old: Node, target: Document, new: Node) -> None:
    if old[1]:
        target.empty_nodes[new] = source.empty_nodes.get(old, "_")
        if source.syntax and target.syntax and old in source.syntax.dependencies:
            shift = new[0] - old[0]
            target.syntax.dependencies[new] = frozenset(
                ((word + shift * (word >= 0), empty), relation)
                for (word, empty), relation in source.syntax.dependencies[old]
            )
