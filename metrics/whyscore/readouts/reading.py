"""From files to an evaluation, a step at a time, so that a changed option repeats as little as it can."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from whyscore.analysis.coref import CorefEvaluation
from whyscore.analysis.evaluation import Evaluation
from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.core.blocks import Block
from whyscore.core.errors import InputError
from whyscore.core.own import Choice
from whyscore.core.progress import OnProgress
from whyscore.explain.report import Report
from whyscore.formats.corpus import Corpus, is_coreference, read_corpus
from whyscore.formats.ordinal.choices import Choices, NeedsOrder
from whyscore.formats.ratings import choose_ratings
from whyscore.formats.source import Source
from whyscore.formats.tables.table import TextTable, read_table

_MOST_TO_ORDER_BY_HAND = 30


@dataclass(frozen=True)
class Files:
    gold: list[Source]
    systems: dict[str, list[Source]]


@dataclass(frozen=True)
class Tables:
    tables: list[TextTable]
    warnings: list[str]

    def with_header(self, header: bool | None) -> list[TextTable]:
        return self.tables if header is None else [table.with_header(header) for table in self.tables]


@dataclass(frozen=True)
class Overview:
    is_coreference: bool
    size: str
    format: str
    warnings: list[str]
    systems: list[str]
    scores: list[Block]
    """Without intervals."""


def are_coreference(files: Files) -> bool:
    """If only a system's file is, then neither is blamed alone: gold could be ratings, or something else again."""
    if any(map(is_coreference, files.gold[:5])):
        return True
    if other := next((each[0] for each in files.systems.values() if is_coreference(each[0])), None):
        raise InputError(
            f"The gold, {files.gold[0].name}, is not a coreference file, but {other.name} is. "
            "Replace the gold, or remove that system."
        )
    return False


def corpus_of(files: Files, progress: OnProgress, **options: Any) -> Corpus:
    return read_corpus(files.gold, files.systems, progress=progress, **options)


def tables_of(files: Files, sheet: str | None, progress: OnProgress) -> Tables:
    sources = [*files.gold, *chain(*files.systems.values())]
    read = Tables([], [])
    for done, source in enumerate(sources):
        progress(done / len(sources))
        read.tables.append(read_table(source, read.warnings, sheet))
    return read


def column_names(read: Tables, header: bool | None) -> list[tuple[str, ...]]:
    return [table.names for table in read.with_header(header)]


def ordinal_evaluation(read: Tables, choices: Choices, own: Sequence[Choice] = ()) -> OrdinalEvaluation:
    """Raises NeedsOrder only if the labels are words, and few enough to be picked from a menu."""
    try:
        return OrdinalEvaluation(
            choose_ratings(read.with_header(choices.header), choices, read.warnings), own
        )
    except NeedsOrder as error:
        if error.code != "needs_order" or len(error.labels) > _MOST_TO_ORDER_BY_HAND:
            raise InputError(error.message) from None
        raise


def overview(evaluation: Evaluation) -> Overview:
    return Overview(
        isinstance(evaluation, CorefEvaluation),
        evaluation.size,
        evaluation.format,
        evaluation.warnings,
        evaluation.systems,
        Report(evaluation, 0).score_tables(),
    )
