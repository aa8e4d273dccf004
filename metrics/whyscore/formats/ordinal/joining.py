"""Pairing the rows of a system's file with the gold's, by id or by position."""

import re

import numpy as np
import pandas as pd

from whyscore.core.errors import InputError
from whyscore.core.message import Message
from whyscore.core.wording import counted, quoted
from whyscore.formats.ordinal.roles import Roles
from whyscore.formats.tables.cells import Cells, Ints, folded
from whyscore.formats.tables.table import TextTable


def join(gold: TextTable, ours: Roles, system: TextTable, theirs: Roles, warnings: list[str]) -> Ints:
    """The system's row for each row of the gold, or −1."""
    if ours.id is None or theirs.id is None or _only_row_numbers(gold, ours, system, theirs):
        rows = _by_position(gold, system)
        if len(gold.columns) > 1 or len(system.columns) > 1:
            warnings.append(
                Message(
                    "paired_by_position",
                    "{file} was paired with the gold row by row. {ID_COLUMN} pairs by id.",
                    file=system.name,
                )
            )
    else:
        keys = [(gold.columns[ours.id], system.columns[theirs.id])]
        if ours.topic is not None and theirs.topic is not None:
            keys.append((gold.columns[ours.topic], system.columns[theirs.topic]))
        rows = _by_id(gold, system, keys, warnings)
        if not (ours.id_is_named and theirs.id_is_named) and (np.diff(rows[rows >= 0]) < 0).any():
            warnings.append(
                Message(
                    "paired_by_id",
                    "{file} was paired with the gold by {column}, not row by row. {NO_ID_COLUMN} changes that.",
                    file=system.name,
                    column=quoted(system.names[theirs.id]),
                )
            )
    if len(absent := np.flatnonzero(rows < 0)):
        warnings.append(
            f"{system.name} has no prediction for {counted(len(absent), 'item')} ({gold.name}, "
            f"{gold.places(absent)}): 0 in CEM, wrong in accuracy, left out of the rest."
        )
    if len(extra := np.flatnonzero(np.bincount(rows[rows >= 0], minlength=len(system)) == 0)):
        warnings.append(
            f"{system.name}: ignored {counted(len(extra), 'row')} that the gold lacks, on {system.places(extra)}."
        )
    return rows


def _only_row_numbers(gold: TextTable, ours: Roles, system: TextTable, theirs: Roles) -> bool:
    """pandas numbers rows from 0 and R from 1, so a column with no heading is an id only if it agrees."""
    sides = [(table, side.id or 0) for table, side in ((gold, ours), (system, theirs))]
    unnamed = any(table.header and not table.header[column] for table, column in sides)
    if not unnamed or (ours.id_is_named and theirs.id_is_named):
        return False
    gold_ids, system_ids = (set(table.columns[column]) for table, column in sides)
    return len(gold) == len(system) and gold_ids != system_ids


def _by_position(gold: TextTable, system: TextTable) -> Ints:
    ours, theirs = (table.lines - table.header_line for table in (gold, system))
    gaps = [lines[-1] - lines[0] >= len(lines) for lines in (ours, theirs)]
    same_span = ours[-1] == theirs[-1]
    if len(gold) == len(system) and not (same_span and all(gaps)):
        return np.arange(len(gold))
    if same_span:
        # A blank line is then an item with no label.
        rows: Ints = pd.Index(theirs).get_indexer(ours)
        return rows
    raise InputError(
        Message(
            "unequal_lengths",
            "{gold} has {gold_rows} but {system} has {system_rows:,}, and they have no ids to pair them by. "
            "Write NA for a missing prediction, or name the ids with {ID_COLUMN}.",
            gold=gold.name,
            gold_rows=counted(len(gold), "row"),
            system=system.name,
            system_rows=len(system),
        )
    )


def _by_id(gold: TextTable, system: TextTable, keys: list[tuple[Cells, Cells]], warnings: list[str]) -> Ints:
    if all(np.array_equal(*sides) for sides in keys):
        return np.arange(len(gold))
    both = [np.concatenate(sides) for sides in keys]
    codes = _codes(both)
    for table, part, ids in zip((gold, system), np.split(codes, [len(gold)]), keys[0], strict=True):
        if len(again := np.flatnonzero(np.bincount(part)[part] > 1)):
            raise InputError(
                Message(
                    "repeated_id",
                    "{file} has the id {id} more than once, on {lines}. Name the ids with {ID_COLUMN} "
                    "or their topics with {TOPIC_COLUMN}.",
                    file=table.name,
                    id=quoted(ids[again[0]]),
                    lines=table.places(np.flatnonzero(part == part[again[0]])),
                )
            )
    rows = _matched(codes, len(gold))
    lost, spare = (
        np.flatnonzero(rows < 0),
        np.flatnonzero(~np.isin(codes[len(gold) :], codes[: len(gold)], kind="table")),
    )
    if len(lost) and len(spare):
        left = np.concatenate([lost, spare + len(gold)])
        loose = _codes([np.frompyfunc(_loosely, 1, 1)(column[left]) for column in both])
        found = _matched(loose, len(lost))
        sure = (found >= 0) & (np.bincount(loose)[loose[: len(lost)]] == 2)
        rows[lost[sure]] = spare[found[sure]]
        if sure.any():
            row = lost[sure][0]
            ours, theirs = (
                quoted(" ".join(key[side][at] for key in keys[::-1]))
                for side, at in enumerate((row, rows[row]))
            )
            warnings.append(
                f"{system.name}: paired {counted(int(sure.sum()), 'id')} spelled another way, as {theirs} with {ours}."
            )
    if rows.max() < 0:
        raise InputError(
            Message(
                "no_common_id",
                "{gold} and {system} have no item in common: their ids begin with {gold_id} and {system_id}. "
                "Name the ids with {ID_COLUMN}.",
                gold=gold.name,
                system=system.name,
                gold_id=quoted(keys[0][0][0]),
                system_id=quoted(keys[0][1][0]),
            )
        )
    return rows


def _codes(columns: list[Cells]) -> Ints:
    codes: Ints = pd.factorize(columns[0])[0]
    for column in columns[1:]:
        more, found = pd.factorize(column)
        codes = pd.factorize(codes * len(found) + more)[0]
    return codes


def _matched(codes: Ints, golds: int) -> Ints:
    rows = np.full(codes.max() + 1, -1)
    rows[codes[golds:]] = np.arange(len(codes) - golds)
    return rows[codes[:golds]]


def _loosely(key: str) -> str:
    """Spreadsheets turn the id 007 into 7, and pandas turns it into 7.0."""
    key = folded(key).removeprefix("=").strip("'\"")
    if re.fullmatch(r"\d(?:\.\d+)?e\+0\d", key):
        key = str(float(key))
    whole = re.fullmatch(r"(\d+)(?:[.,]0+)?", key)
    return whole[1].lstrip("0") or "0" if whole else key
