"""A table with a row for each mention, and a column that names its cluster."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches

from whyscore.core.errors import InputError
from whyscore.core.wording import counted, listed, quoted
from whyscore.coref.overlap import Mention
from whyscore.formats.coref.conll import document_name
from whyscore.formats.coref.document import Document, Entry, mention_id
from whyscore.formats.coref.layouts import SpanKind
from whyscore.formats.meter import Meter
from whyscore.formats.source import Source
from whyscore.formats.tables.cells import folded
from whyscore.formats.tables.table import TextTable, read_table

_ID = "(?:id|no|number|index|idx|name|key)"
_CLUSTER = f"(?:coref)?(?:cluster|entity|chain)s?{_ID}?"
_GOLD = "(?:gold|true|key|reference)"
_SYSTEM = "(?:system|sys|pred|predicted|prediction|response)"
_ROLES = {
    "document": f"(?:doc|document|file){_ID}?",
    "part": f"part{_ID}?",
    "sentence": f"(?:sent|sentence){_ID}?",
    "mention id": f"(?:mention|markable){_ID}",
    "mention": "(?:mention|markable)(?:s|text|span)?",
    "start": "(?:mention|span|token)?(?:start|begin|first)(?:token|index|idx)?",
    "end": "(?:mention|span|token)?(?:end|last)(?:token|index|idx)?",
    "cluster id": f"(?:coref)?(?:cluster|entity|chain){_ID}",
    "cluster": _CLUSTER,
    "gold": f"{_GOLD}{_CLUSTER}|{_CLUSTER}{_GOLD}",
    "system": rf"{_SYSTEM}[a-z\d]?{_CLUSTER}|{_CLUSTER}{_SYSTEM}",
    "bare gold": _GOLD,
    "bare system": _SYSTEM,
}
_USUAL_HEADINGS = (
    "mention mention_id start end cluster cluster_id entity chain gold_cluster system_cluster".split()
)
_TOTAL = re.compile(r"(?:Grand )?(?:Total|TOTAL|total)s?:?|合計")
_NO_CLUSTER = frozenset(["", "-", "_", "na", "n/a", "#n/a", "<na>", "nan", "null", "none"])


def _roles(header: Sequence[str]) -> dict[str, list[int]]:
    roles: dict[str, list[int]] = {}
    for at, cell in enumerate(header):
        name = re.sub(r"[\W_]", "", folded(cell))
        if role := next((role for role, names in _ROLES.items() if re.fullmatch(names, name)), None):
            roles.setdefault(role, []).append(at)
    return roles


def is_mention_header(header: Sequence[str], bare: bool = False) -> bool:
    """With `bare`, `mention,gold,pred` counts too, though it could as well head ordinal ratings."""
    roles = _roles(header).keys()
    clusters = {"cluster id", "cluster", "gold", "system", *(["bare gold", "bare system"] if bare else [])}
    return bool(roles & clusters and (roles & {"mention id", "mention"} or roles >= {"start", "end"}))


def misspelling(header: Sequence[str]) -> tuple[str, str] | None:
    """The one cell that keeps this from heading a table of mentions, and the word that it nearly is.

    >>> misspelling(["mention", "clster"]), misspelling(["mention", "rating"])
    (('clster', 'cluster'), None)
    """
    for at, cell in enumerate(header if len(header) < 50 else ()):
        for word in get_close_matches(re.sub(r"[\W_]+", "_", folded(cell)), _USUAL_HEADINGS, cutoff=0.8):
            if is_mention_header([*header[:at], word, *header[at + 1 :]]):
                return cell.strip(), word
    return None


def read_mentions(
    source: Source, spans: SpanKind | None, warnings: list[str], progress: Meter
) -> Iterator[Entry]:
    table = read_table(source, warnings)
    if table.header is None and len(table) > 1:
        table = table.with_header(True)
    if not is_mention_header(table.header or (), bare=True):
        raise InputError(
            f"{table.place(0)}: the table needs a header, such as mention,cluster, above its rows."
        )
    roles = _roles(table.header or ())
    if len(table) > 1 and _TOTAL.fullmatch(next(filter(None, table.row(-1)))):
        warnings.append(f"{table.place(-1)}: skipped the row of totals.")
        table = table.take(slice(-1))

    def column(*choices: str) -> int | None:
        found = next((roles[role] for role in choices if role in roles), [])
        if len(found) > 1:
            names = listed([quoted(table.names[at]) for at in found])
            raise InputError(f"{table.name} has more than one {choices[0]} column: {names}. Keep one.")
        return found[0] if found else None

    start, end = column("start"), column("end")
    if start is not None and end is not None:
        if spans == "characters":
            raise InputError(
                f"{table.name} has no text to count characters in. Give its spans as tokens, or as JSON with “text”."
            )
        mentions = _spans(table, start, end, column("sentence"), int(spans == "exclusive"), progress)
    else:
        mentions = _ids(table, column("mention id", "mention") or 0, progress)
    names = _document_names(table, column("document"), column("part"))
    sides = column("gold", "bare gold", "cluster id", "cluster"), column("system", "bare system")
    gold, system = (
        None if at is None else _grouped(table, at, names, mentions, None in sides, warnings, progress)
        for at in sides
    )
    for name in progress.during(dict.fromkeys(names)):
        text = Document(name, table.name, [], layout="a table of mentions")
        ours, theirs = (
            None if side is None else replace(text, clusters=list(map(tuple, side.get(name, {}).values())))
            for side in (gold, system)
        )
        if theirs:
            theirs.layout += " (system column)"
        yield Entry(text, ours, theirs)


def _filled(table: TextTable, at: int) -> list[str]:
    cells: list[str] = table.columns[at].tolist()
    if "" in cells:
        raise InputError(f"{table.place(cells.index(''))}: the {quoted(table.names[at])} cell is empty.")
    return cells


def _ids(table: TextTable, at: int, progress: Meter) -> list[Mention]:
    return list(map(mention_id, progress.during(_filled(table, at))))


def _spans(
    table: TextTable, start: int, end: int, sentence: int | None, past_the_last: int, progress: Meter
) -> list[Mention]:
    spans: list[Mention] = []
    ends = zip(*(map(mention_id, _filled(table, at)) for at in (start, end)), strict=True)
    for row, (first, last) in enumerate(progress.during(ends)):
        if not (first + last).isdecimal() or len(first + last) > 36 or int(first) > int(last) - past_the_last:
            raise InputError(
                f"{table.place(row)}: {quoted(first)} to {quoted(last)} is not a span of tokens."
            )
        spans.append((int(first), int(last) - past_the_last))
    if sentence is None:
        return spans
    # The numbers may start again in each sentence, so they are no place in the document.
    return [f"{name} {span}" for name, span in zip(_ids(table, sentence, progress), spans, strict=True)]


def _document_names(table: TextTable, document: int | None, part: int | None) -> list[str]:
    if document is None:
        return [""] * len(table)
    cells = _filled(table, document)
    if part is not None:
        cells = [
            f"({name}); part {mention_id(n)}" for name, n in zip(cells, _filled(table, part), strict=True)
        ]
    names = {cell: document_name(mention_id(cell)) for cell in set(cells)}
    return [names[cell] for cell in cells]


def _grouped(
    table: TextTable,
    at: int,
    names: list[str],
    mentions: list[Mention],
    alone: bool,
    warnings: list[str],
    progress: Meter,
) -> dict[str, dict[str, list[Mention]]]:
    """Each document's clusters. Beside the other side's column, a blank is the usual way to lack a mention."""
    cells = table.columns[at].tolist()
    labels = {
        cell: "" if cell.lower() in _NO_CLUSTER else mention_id(cell) for cell in progress.during(set(cells))
    }
    documents: dict[str, dict[str, list[Mention]]] = {}
    blanks = []
    for row, (name, mention, cell) in enumerate(
        progress.during(zip(names, mentions, cells, strict=True), len(cells))
    ):
        if label := labels[cell]:
            documents.setdefault(name, {}).setdefault(label, []).append(mention)
        else:
            blanks.append(row)
    if blanks and alone:
        warnings.append(
            f"{table.place(blanks[0])}: left out {counted(len(blanks), 'mention')} with no cluster."
        )
    distinct = set(labels.values())
    odd = [label for label in distinct if label and not label.lstrip("-").isdecimal()]
    if len(odd) == 1 and len(distinct - {""}) > 2:
        row = next(row for row, cell in enumerate(cells) if labels[cell] == odd[0])
        warnings.append(
            f"{table.place(row)}: {quoted(odd[0])} was read as a cluster, but all other ids are numbers."
        )
    if "-1" in distinct:
        warnings.append(
            f"{table.name}: -1 in {quoted(table.names[at])} was read as one cluster. "
            "If it means none, leave those cells empty or give each its own id."
        )
    if len({label.casefold() for label in distinct}) < len(distinct):
        warnings.append(
            f"{table.name}: some ids in {quoted(table.names[at])} differ only in letter case, and were kept apart."
        )
    return documents
