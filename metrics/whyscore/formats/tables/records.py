"""JSON and jsonlines as a table. A nested field's column is named with dots, as `judge.score`."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np

from whyscore.core.errors import InputError
from whyscore.formats.json_values import json_values, printable
from whyscore.formats.meter import Meter
from whyscore.formats.tables.cells import Cells, Ints
from whyscore.formats.tables.delimited import check_size

JSON = "JSON"

# `[[4]]` on a line of its own is a judge's verdict.
_START = re.compile(r"""\s*(?:```\w*\s*)?(?:\{\s*"|\[\s*(?:[{"]|\[[^\]]*,|(?:-?[\d.]+|null)\s*,))""")
_LONGEST_LIST = 20
_DEEPEST = 10


class Records(NamedTuple):
    header: tuple[str, ...] | None
    columns: list[Cells]
    lines: Ints
    unit: str
    """What `lines` counts."""


def is_json(text: str) -> bool:
    return bool(_START.match(text[:2000]))


def read_records(text: str, file: str) -> Records:
    values = list(json_values(text, file, Meter()))
    if len(values) == 1:
        rows = _rows(values[0][0], file)
        lines, unit = list(range(1, len(rows) + 1)), "item"
    else:
        rows, lines, unit = [value for value, _, _ in values], [line for _, line, _ in values], "line"
    if not rows:
        raise InputError(f"{file} holds no rows.")
    kinds = [type(row) if isinstance(row, dict | list) else str for row in rows]
    if odd := [at for at, kind in enumerate(kinds) if kind is not kinds[0] and rows[at] is not None]:
        raise InputError(f"{file}, {unit} {lines[odd[0]]:,} is not the same kind of value as the first.")
    if kinds[0] is dict:
        if any("clusters" in key for key in rows[0]):
            raise InputError(f"{file} is not a table of ratings: it holds clusters, as for coreference.")
        records = [dict(_fields(row or {})) for row in rows]
        header = tuple(dict.fromkeys(name for record in records for name in record))
        check_size(file, len(rows), len(header))
        columns = [[record.get(name, "") for record in records] for name in header]
    else:
        check_size(file, len(rows), max(len(row) if isinstance(row, list) else 1 for row in rows))
        cells = (list(map(_text, row if isinstance(row, list) else [row])) for row in rows)
        header, columns = (), list(map(list, zip_longest(*cells, fillvalue="")))
    return Records(
        header or None, [np.array(column, dtype=object) for column in columns], np.array(lines), unit
    )


def _rows(value: Any, file: str) -> list[Any]:
    if not isinstance(value, dict):
        return list(value)
    lists = {key: each for key, each in value.items() if isinstance(each, list)}
    if "columns" in lists and "data" in lists and all(isinstance(row, list) for row in lists["data"]):
        return [dict(zip(map(str, lists["columns"]), row, strict=False)) for row in lists["data"]]
    if len(tables := [each for each in lists.values() if each and isinstance(each[0], dict)]) == 1:
        return tables[0]
    if lists:
        if len(set(map(len, lists.values()))) > 1:
            sizes = ", ".join(f"{printable(key)} has {len(each):,}" for key, each in list(lists.items())[:4])
            raise InputError(f"{file}: its lists differ in length: {sizes}.")
        return [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)]
    inner = [each for each in value.values() if isinstance(each, dict)]
    # As pandas writes a frame by default: {column: {row number: cell}}.
    if len(inner) == len(value) and all(key.isdecimal() for each in inner for key in each):
        numbers = dict.fromkeys(key for each in inner for key in each)
        return [{name: column.get(key) for name, column in value.items()} for key in numbers]
    return [
        {"id": key, **each} if isinstance(each, dict) else {"id": key, "value": each}
        for key, each in value.items()
    ]


def _fields(value: Any, name: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    if depth < _DEEPEST and (
        isinstance(value, dict) or (isinstance(value, list) and len(value) <= _LONGEST_LIST)
    ):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _fields(inner, f"{name}.{key}" if name else str(key), depth + 1)
    elif value is not None:
        yield printable(name), _text(value)


def _text(value: Any) -> str:
    return "" if value is None else "…" if isinstance(value, dict | list) else printable(str(value)).strip()
