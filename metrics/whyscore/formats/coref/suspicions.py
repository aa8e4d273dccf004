"""Signs that a score would say more about the files than about the system."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice

from whyscore.core.message import Message
from whyscore.core.wording import quoted
from whyscore.formats.coref.document import Document

Pairs = Sequence[tuple[Document, Document]]

_OFFSETS = {
    "": (0, 0),
    "If the system leaves a span's last token out, use {EXCLUSIVE_SPANS}.": (0, -1),
    "Check whether gold leaves a span's last token out.": (0, 1),
    "Check whether the system counts tokens from 1.": (-1, -1),
    "Check whether gold counts tokens from 1.": (1, 1),
}


def warn_of_mismatch(pairs: Pairs, warnings: list[str]) -> None:
    """Two conventions for spans or names give a low score that looks like a bad system."""
    both = [pair for pair in pairs if pair[0].clusters and pair[1].clusters]
    if not both:
        return
    matches: Counter[str] = Counter()
    # Brackets in the text cannot be off by one.
    for gold, system in [pair for pair in both if not all(side.lines or side.is_loose for side in pair)][:20]:
        ours, theirs = (
            {(each[0], each[-1]) for each in islice(chain(*side.clusters), 20_000) if isinstance(each, tuple)}
            for side in (gold, system)
        )
        for advice, (start, end) in _OFFSETS.items():
            matches[advice] += sum((a + start, b + end) in ours for a, b in theirs)
    # A shift must match twice as many as no shift does.
    matches[""] *= 2
    advice, file = max(_OFFSETS, key=matches.__getitem__), both[0][1].path
    if advice and matches[advice] > 2:
        template = "Far more spans of {file} would match gold's if moved by one token. " + advice
        warnings.append(Message("shifted_spans", template, file=file))
    elif all(set(chain(*gold.clusters)).isdisjoint(chain(*system.clusters)) for gold, system in both):
        first, second = (quoted(side.wording(side.clusters[0][0])) for side in both[0])
        warnings.append(
            f"No mention of {file} is in gold. Gold's first is {first}, and the system's is {second}."
        )


def warn_of_copy(pairs: Pairs, warnings: list[str]) -> None:
    def is_copy(gold: Document, system: Document) -> bool:
        return len(gold.clusters) == len(system.clusters) and set(map(frozenset, gold.clusters)) == set(
            map(frozenset, system.clusters)
        )

    if any(gold.clusters for gold, _ in pairs) and all(is_copy(*pair) for pair in pairs):
        system = pairs[0][1]
        advice = " If its answer is under another key, name that with {SYSTEM_KEY}." * (
            "JSON" in system.layout
        )
        template = "The system ({file}) equals gold, in every document. Check that it is not a copy." + advice
        warnings.append(Message("equals_gold", template, file=system.path))


def warn_of_case(documents: Sequence[Document], warnings: list[str]) -> None:
    seen: dict[str, str] = {}
    for document in documents:
        if (first := seen.setdefault(document.name.casefold(), document.name)) != document.name:
            warnings.append(
                f"{document.path}: {quoted(first)} and {quoted(document.name)} differ only in letter case, "
                "and were kept as two documents."
            )
            return


def singleton_mismatch(pairs: Pairs, name: str) -> list[str]:
    """Many systems, and OntoNotes, leave singletons out by design."""
    gold, system = ([len(cluster) for pair in pairs for cluster in pair[side].clusters] for side in (0, 1))
    if not (gold and system) or (1 in gold) == (1 in system):
        return []
    template = (
        "{name} has no singletons, but gold has {count}, and they count against it. {DROP_SINGLETONS} leaves them out."
        if 1 in gold
        else "Gold has no singletons, but {name} has {count}, and they count against it. {DROP_SINGLETONS} leaves them out."
    )
    return [
        Message("singleton_mismatch", template, name=name, count=f"{max(gold.count(1), system.count(1)):,}")
    ]
