"""Matching a system's documents with gold's, and checking that both are the same text."""

import unicodedata
from collections import Counter
from dataclasses import replace

from whyscore.errors import InputError
from whyscore.formats.document import Document
from whyscore.wording import counted, listed, quoted

Pair = tuple[Document, Document]

# Stand-ins for any word. Masked corpora write [WORD], and the reference scorer's test cases jnk.
_PLACEHOLDERS = frozenset({"", "_", "[WORD]", "jnk"})
_SPELLINGS = {
    **dict(zip(["-LRB-", "-RRB-", "-LSB-", "-RSB-", "-LCB-", "-RCB-"], "()[]{}", strict=True)),
    **{"/.": ".", "/?": "?", "``": '"', "''": '"'},
}


def pair_documents(
    gold: list[Document], system: list[Document], warnings: list[str], ignore_words: bool = False
) -> list[Pair]:
    """One pair for each gold document. One that the system lacks is paired with an empty one."""
    named = all(document.name for document in [*gold, *system])
    pairs = _by_name(gold, system, warnings) if named else _by_position(gold, system, warnings)
    for ours, theirs in pairs:
        _check_words(ours, theirs, ignore_words)
    return pairs


def _by_position(gold: list[Document], system: list[Document], warnings: list[str]) -> list[Pair]:
    if len(gold) != len(system):
        raise InputError(
            f"Some documents have no name, so they are paired by position, but gold ({gold[0].file}) has "
            f"{counted(len(gold), 'document')} and the system ({system[0].file}) has {len(system):,}."
        )
    if len(gold) > 1:
        warnings.append("Some documents have no name, so all were paired by position.")
    return [
        (replace(ours, name=ours.name or theirs.name or f"document {number}"), theirs)
        for number, (ours, theirs) in enumerate(zip(gold, system, strict=True), 1)
    ]


def _by_name(gold: list[Document], system: list[Document], warnings: list[str]) -> list[Pair]:
    ours, theirs = _index(gold), _index(system)
    if ours.keys().isdisjoint(theirs):
        raise InputError(
            f"The two sides have no document in common. Gold's first is {quoted(gold[0].name)} "
            f"({gold[0].file}); the system's is {quoted(system[0].name)} ({system[0].file})."
        )
    if missing := [quoted(ours[key].name) for key in ours if key not in theirs]:
        warnings.append(
            f"The system ({system[0].file}) lacks {counted(len(missing), 'gold document')}, "
            f"scored as empty: {listed(missing, 3)}."
        )
    if extra := [quoted(theirs[key].name) for key in theirs if key not in ours]:
        warnings.append(
            f"The system ({system[0].file}) has {counted(len(extra), 'document')} that gold lacks, "
            f"ignored: {listed(extra, 3)}."
        )
    return [(document, theirs.get(key) or replace(document, clusters=[])) for key, document in ours.items()]


def _index(documents: list[Document]) -> dict[str, Document]:
    index = {unicodedata.normalize("NFC", document.name): document for document in documents}
    if len(index) < len(documents):
        name = Counter(unicodedata.normalize("NFC", each.name) for each in documents).most_common(1)[0][0]
        places = [each.place(0) for each in documents if unicodedata.normalize("NFC", each.name) == name]
        raise InputError(
            f"Two documents on one side are called {quoted(name)}: {places[0]}, and {places[1]}."
        )
    return index


def _check_words(gold: Document, system: Document, ignore_words: bool) -> None:
    ours, theirs = gold.words, system.words
    if ours is None or theirs is None or ours == theirs:
        return
    same_length = len(ours) == len(theirs)
    if ignore_words and same_length:
        return
    differing = (at for at, words in enumerate(zip(ours, theirs, strict=False)) if not _same_word(*words))
    at = next(differing, None if same_length else min(len(ours), len(theirs)))
    if at is None:
        return
    here, there = (quoted(words[at]) if at < len(words) else "no more tokens" for words in (ours, theirs))
    advice = (
        "Both have as many tokens; if only the spelling differs, choose to ignore words (--ignore-words)."
        if same_length
        else f"Gold has {counted(len(ours), 'token')} and the system {len(theirs):,}."
    )
    raise InputError(
        f"The two sides have different tokens in {quoted(gold.name)}. At token {at + 1:,}, gold has {here} "
        f"({gold.place(at)}) and the system has {there} ({system.place(at)}). {advice}"
    )


def _same_word(one: str, other: str) -> bool:
    if one == other or one.strip() in _PLACEHOLDERS or other.strip() in _PLACEHOLDERS:
        return True
    return len({unicodedata.normalize("NFKC", _SPELLINGS.get(word, word)) for word in (one, other)}) == 1
