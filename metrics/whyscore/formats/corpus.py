"""Coreference files in, paired documents out."""

from whyscore.errors import InputError
from whyscore.formats.conll import read_conll
from whyscore.formats.document import Document
from whyscore.formats.source import Source


def read_documents(source: Source, warnings: list[str]) -> list[Document]:
    documents = list(read_conll(source.text(warnings), source.name, warnings))
    if not documents:
        raise InputError(f"{source.name} holds only comments, and no document.")
    return documents
