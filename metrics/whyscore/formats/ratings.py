"""Ordinal files: the gold and each system's predictions, on one scale of classes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from whyscore.core.arrays import Floats
from whyscore.core.errors import InputError
from whyscore.core.message import Message
from whyscore.core.wording import counted, distinct, listed, quoted
from whyscore.formats.ordinal import roles
from whyscore.formats.ordinal.choices import Choices, NeedsColumns, NeedsOrder
from whyscore.formats.ordinal.column import LabelColumn, report_unlabelled
from whyscore.formats.ordinal.items import items_of
from whyscore.formats.ordinal.joining import join
from whyscore.formats.ordinal.matrix import Matrix, read_matrix
from whyscore.formats.ordinal.scale import find_scale
from whyscore.formats.source import Source
from whyscore.formats.tables.cells import Ints, folded, is_number
from whyscore.formats.tables.table import TextTable, read_table
from whyscore.ordinal.confusion import Confusion

__all__ = ["Choices", "NeedsColumns", "NeedsOrder", "Ratings", "choose_ratings", "read_ratings"]

MAX_TOPIC_CELLS = 200_000_000
_GUESS = Choices()


class Panel(NamedTuple):
    """Several raters, over every item that any of them rated. −1 is no label."""

    raters: dict[str, Ints]
    systems: dict[str, Ints]
    topics: Ints | None


@dataclass(frozen=True, eq=False)
class Ratings:
    format: str
    columns: tuple[str, ...]
    """The names that `Choices` can select, the gold file's first."""
    choices: Choices
    """As given, with the guessed columns filled in."""
    labels: tuple[str, ...]
    values: Floats
    gold: Ints
    systems: dict[str, Ints]
    """Each item's predicted class, or −1."""
    topics: Ints | None
    """Each item's topic, counted from 0 with no gaps."""
    paired: bool
    """False for confusion matrices, which do not say how two systems did on the same item."""
    looks_like_regression: bool
    warnings: list[str]
    gold_name: str = ""
    panel: Panel | None = None

    def confusion(self, system: str) -> Confusion:
        items = (self.gold, self.systems[system]) if self.paired else None
        return replace(self._count(self.cells(system), ()), items=items)

    def against(self, gold: Ints, systems: dict[str, Ints], topics: Ints | None) -> "Ratings":
        """Other columns on the same scale, less the items that `gold` has no label for."""
        kept = gold >= 0
        if not kept.all():
            gold, systems = gold[kept], {name: classes[kept] for name, classes in systems.items()}
            topics = None if topics is None else np.unique(topics[kept], return_inverse=True)[1]
        return replace(self, gold=gold, systems=systems, topics=topics)

    def topic_confusions(self, system: str) -> Iterator[Confusion]:
        """A matrix for each topic, in order, as stacks small enough to score at once."""
        topics = np.zeros_like(self.gold) if self.topics is None else self.topics
        size, count = len(self.labels) * (len(self.labels) + 1), int(topics.max()) + 1
        cells = np.sort(topics * size + self.cells(system))
        step = max(1, 2_000_000 // size)
        for first in range(0, count, step):
            start, stop = np.searchsorted(cells, [first * size, (first + step) * size])
            yield self._count(cells[start:stop] - first * size, (min(step, count - first),))

    def cells(self, system: str) -> Ints:
        """Each item's place in a table of gold class × (no prediction, then each class)."""
        return self.gold * (len(self.labels) + 1) + self.systems[system] + 1

    def _count(self, cells: Ints, stack: tuple[int, ...]) -> Confusion:
        shape = (*stack, len(self.labels), len(self.labels) + 1)
        counts = np.bincount(cells, minlength=int(np.prod(shape))).reshape(shape).astype(np.float64)
        return Confusion(counts[..., 1:], self.values, counts[..., 0], self.labels)


def read_ratings(gold: Source, systems: Sequence[Source], choices: Choices = _GUESS) -> Ratings:
    warnings: list[str] = []
    tables = [read_table(source, warnings, choices.sheet) for source in (gold, *systems)]
    return choose_ratings(tables, choices, warnings)


def choose_ratings(
    tables: Sequence[TextTable], choices: Choices = _GUESS, warnings: Sequence[str] = ()
) -> Ratings:
    """The gold's table comes first. `warnings`, from `read_table`, are copied into the result."""
    notes = list(warnings)
    if choices.raters:
        choices = replace(choices, gold_column=choices.gold_column or choices.raters[0], matrix=False)
    matrices = [read_matrix(table, choices, notes) for table in tables]
    if found := [matrix for matrix in matrices if matrix]:
        if len(found) < len(tables):
            raise InputError(
                Message(
                    "matrix_among_lists",
                    "{file} looks like a confusion matrix, which cannot be paired with a list of items. "
                    "If it is a list too, add {NO_MATRIX}.",
                    file=found[0].table.name,
                )
            )
        return _from_matrices(found, choices, notes)
    return _from_items([items_of(table, choices, notes) for table in tables], choices, notes)


def _from_items(tables: list[TextTable], choices: Choices, warnings: list[str]) -> Ratings:
    gold, *files = tables
    rows: list[Ints | slice] = []
    found: list[tuple[TextTable, roles.Roles]] = []
    if files:
        if not (choices.gold_column or choices.system_columns):
            _refuse_split_decimals(tables)
        ours = roles.one_side(gold, choices, True, "", warnings)
        sides = [(gold, column) for column in roles.in_golds_file(tables, choices)]
        names, rows = [gold.names[column] for _, column in sides], [slice(None)] * len(sides)
        for table in files:
            theirs = roles.one_side(table, choices, False, gold.names[ours.labels[0]], warnings)
            found.append((table, theirs))
            rows += [join(gold, ours, table, theirs, warnings)] * len(theirs.labels)
            sides += [(table, column) for column in theirs.labels]
            several = len(theirs.labels) > 1
            names += [f"{table.name}: {table.names[at]}" if several else table.name for at in theirs.labels]
    else:
        ours = roles.one_file(gold, choices, warnings)
        sides = [(gold, column) for column in ours.labels[1:]]
        names, rows = [gold.names[column] for _, column in sides], [slice(None)] * len(sides)

    golds = roles.raters(gold, choices) or ours.labels[:1]
    columns = [
        LabelColumn(*side, choices.missing) for side in [*((gold, column) for column in golds), *sides]
    ]
    scale = find_scale(columns, choices, warnings, len(golds))
    kept = np.any([classes >= 0 for classes in scale.classes[: len(golds)]], 0)
    scored: list[Ints | slice] = [
        *[slice(None)] * len(golds),
        *(np.flatnonzero(kept) if isinstance(at, slice) else at[kept & (at >= 0)] for at in rows),
    ]
    for at, (column, classes) in enumerate(zip(columns, scale.classes, strict=True)):
        report_unlabelled(column, classes, at < len(golds), warnings, scored[at])
    systems = [
        # Row −1, an item that the system's file lacks, picks the −1 added at the end.
        (classes if isinstance(at, slice) else np.append(classes, -1)[at])[kept]
        for classes, at in zip(scale.classes[len(golds) :], rows, strict=True)
    ]
    topics = None if ours.topic is None else _topics(gold, ours.topic, kept, len(scale.labels), warnings)
    key, topic = _name(gold, ours.id), _name(gold, ours.topic)
    # One name selects the column in every file, so a guess is kept only where it would do so.
    same_key = all(
        _name(table, side.id) == key and (side.id_is_named or not table.header) for table, side in found
    )
    same_topic = all(_name(table, side.topic) == topic or topic not in table.names for table, side in found)
    used = replace(
        choices,
        gold_column=gold.names[ours.labels[0]],
        system_columns=tuple(dict.fromkeys(table.names[column] for table, column in sides)),
        id_column=key if key and same_key else choices.id_column,
        topic_column=topic if topic and same_topic else choices.topic_column,
    )
    parts = [gold.kind]
    if len(gold.columns) > 1:
        parts += [f"gold in {quoted(used.gold_column)}"]
        parts += [f"predictions in {listed([quoted(name) for name in used.system_columns])}"]
    parts += [f"ids in {quoted(key)}"] * bool(used.id_column and files) + [
        f"topics in {quoted(topic)}"
    ] * bool(topic)
    raters = {gold.names[at]: classes[kept] for at, classes in zip(golds, scale.classes, strict=False)}
    panel = Panel(raters, dict(zip(distinct(names), systems, strict=True)), topics)
    ratings = Ratings(
        format="; ".join(parts),
        columns=tuple(dict.fromkeys(name for table in tables for name in table.names)),
        choices=used,
        labels=scale.labels,
        values=scale.values,
        gold=scale.classes[0][kept],
        systems=panel.systems,
        topics=topics,
        paired=True,
        looks_like_regression=scale.looks_like_regression,
        warnings=list(dict.fromkeys(warnings)),
        gold_name=columns[0].name,
        panel=panel if choices.raters else None,
    )
    return ratings.against(ratings.gold, ratings.systems, topics)


def _refuse_split_decimals(tables: list[TextTable]) -> None:
    """Beside a file of one label a line, "2,5" could be one number, or an id and a label."""
    if all(len(table.columns) > 1 for table in tables):
        return
    for table in tables:
        row = table.row(0)
        if table.kind == "CSV" and not table.header and len(row) == 2 and is_number(",".join(row)):
            raise NeedsColumns(
                Message(
                    "decimal_comma",
                    "{place}: {row} could be one number or two columns. Write decimals with a point, or pick a "
                    "column with {GOLD_COLUMN} or {SYSTEM_COLUMN}.",
                    place=table.place(0),
                    row=quoted(",".join(row)),
                ),
                table.names,
            )


def _name(table: TextTable, column: int | None) -> str | None:
    return None if column is None else table.names[column]


def _topics(table: TextTable, column: int, kept: np.ndarray, classes: int, warnings: list[str]) -> Ints:
    if len(blank := np.flatnonzero(kept & (table.columns[column] == ""))):
        raise InputError(
            Message(
                "blank_topic",
                "{place} has no topic. Fill it in, or add {NO_TOPIC_COLUMN}.",
                place=table.place(blank[0]),
            )
        )
    codes, texts = pd.factorize(table.columns[column][kept])
    if len(texts) * classes**2 > MAX_TOPIC_CELLS:
        raise InputError(
            Message(
                "too_many_topics",
                "{file} has {topics:,} topics, and with {classes:,} classes the limit is {limit:,}. "
                "{NO_TOPIC_COLUMN} scores all the items together.",
                file=table.name,
                topics=len(texts),
                classes=classes,
                limit=MAX_TOPIC_CELLS // classes**2,
            )
        )
    merged, found = pd.factorize(np.frompyfunc(folded, 1, 1)(texts))
    warnings.append(
        Message(
            "mean_over_topics",
            "{file}: CEM is the mean over {topics} in {column}. {NO_TOPIC_COLUMN} scores all the items together.",
            file=table.name,
            topics=counted(len(found), "topic"),
            column=quoted(table.names[column]),
        )
    )
    topics: Ints = merged[codes]
    return topics


def _from_matrices(matrices: list[Matrix], choices: Choices, warnings: list[str]) -> Ratings:
    first = matrices[0]
    order = choices.labels or _matrix_order(first, warnings)
    sides = [(matrix.table, side) for matrix in matrices for side in (matrix.gold, matrix.predicted)]
    columns = [
        LabelColumn(
            TextTable(t.name, t.kind, None, (np.array(side, object),), np.full(len(side), t.lines[0])), 0
        )
        for t, side in sides
    ]
    scale = find_scale(columns, replace(choices, labels=order), warnings)
    golds, systems = [], []
    for matrix, rows, across in zip(matrices, scale.classes[::2], scale.classes[1::2], strict=True):
        if rows.min() < 0:
            raise InputError(f"{matrix.table.name} has a row of counts with no gold label.")
        if unanswered := int(matrix.counts[:, across < 0].sum()):
            warnings.append(f"{matrix.table.name}: no prediction for {counted(unanswered, 'item')}.")
        ranked = np.argsort(rows)
        counts = matrix.counts[ranked]
        golds.append(np.repeat(rows[ranked], counts.sum(1)))
        systems.append(np.repeat(np.tile(across, len(rows)), counts.ravel()))
        if not np.array_equal(golds[0], golds[-1]):
            raise InputError(
                Message(
                    "different_golds",
                    "{file} and {first} have different gold class sizes. Score each alone, or add {TRANSPOSE} "
                    "if their rows are the predictions.",
                    file=matrix.table.name,
                    first=first.table.name,
                )
            )
    return Ratings(
        format=f"{first.table.kind}; confusion matrix",
        columns=(),
        choices=replace(choices, matrix=True, labels=order),
        labels=scale.labels,
        values=scale.values,
        gold=golds[0],
        systems=dict(zip(distinct([matrix.table.name for matrix in matrices]), systems, strict=True)),
        topics=None,
        paired=False,
        gold_name=first.table.name,
        looks_like_regression=scale.looks_like_regression,
        warnings=list(dict.fromkeys(warnings)),
    )


def _matrix_order(matrix: Matrix, warnings: list[str]) -> tuple[str, ...]:
    """Word labels in the matrix's own order, unless a tool seems to have sorted them."""
    words = [folded(label) for label in matrix.gold]
    if all(map(is_number, words)) or sorted(matrix.gold) == matrix.gold or sorted(words) == words:
        return ()
    if words != [folded(label) for label in matrix.predicted]:
        return ()
    warnings.append(
        Message(
            "guessed_order",
            "{file}: took the classes in the order of its rows, {order}. {LABELS} changes that.",
            file=matrix.table.name,
            order=quoted(" < ".join(matrix.gold)),
        )
    )
    return tuple(matrix.gold)
