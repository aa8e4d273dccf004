"""Coreference files in, paired documents out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from whyscore.errors import InputError
from whyscore.formats.conll import read_conll
from whyscore.formats.document import Document
from whyscore.formats.pairing import Pair, pair_documents
from whyscore.formats.source import Source


@dataclass(frozen=True)
class Corpus:
    format: str
    systems: dict[str, list[Pair]]
    warnings: list[str]


def read_corpus(
    gold: Sequence[Source],
    systems: Mapping[str, Sequence[Source]],
    *,
    ignore_words: bool = False,
    progress: Callable[[float], object] | None = None,
) -> Corpus:
    if not gold or not systems:
        raise InputError("Give a gold file and a system file.")
    warnings: list[str] = []
    ours = [document for source in gold for document in read_documents(source, warnings)]
    paired = {}
    for name, sources in systems.items():
        theirs = [document for source in sources for document in read_documents(source, warnings)]
        paired[name] = pair_documents(ours, theirs, warnings, ignore_words)
    if progress:
        progress(1.0)
    return Corpus("CoNLL-2012; mentions match by exact span", paired, warnings)


def is_coreference(source: Source) -> bool:
    return b"begin document" in source.data[:65536]


def read_documents(source: Source, warnings: list[str]) -> list[Document]:
    documents = list(read_conll(source.text(warnings), source.name, warnings))
    if not documents:
        raise InputError(f"{source.name} holds only comments, and no document.")
    return documents
