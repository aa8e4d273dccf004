"""Which column of a table holds the gold, the predictions, the ids and the topics."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from whyscore.core.errors import InputError
from whyscore.core.message import Message
from whyscore.core.wording import listed, quoted
from whyscore.formats.ordinal.choices import Choices, NeedsColumns
from whyscore.formats.tables.cells import folded, is_number
from whyscore.formats.tables.rating import rating
from whyscore.formats.tables.table import TextTable

_ID = re.compile(r"\b(?:id|ids|uid|uuid|guid|idx|index)$|^(?:item|no|key|name|番号)$")
_ROW_NUMBER = re.compile(r"column 1|unnamed 0|row|#")
_TOPIC = re.compile(r"(?:topic|test ?case)(?: ?id)?")
_GOLD = re.compile(r"\b(?:gold|true|truth|actual|reference|ref|expected|gt|ytrue)\b|正解")
_LABEL = re.compile(r"labels?|target|y|human|class|rating|grade|score")
_SYSTEM = re.compile(r"\b(?:y?pred\w*|sys|system\w?|output|model\w?|hyp|hypothesis|guess|hat)\b|予測")
_PEOPLE = re.compile(r"^(?:human|expert|manual) (?:score|rating|label|grade)$")
_LABELS = re.compile(r"^(?:labels?|target|human)$")
_NO_RATING = re.compile(
    r"\b(?:tokens?|length|latency|seconds|ms|cost|usage|reason\w*|explanation|rationale|temperature|status|created)\b"
    r"|\b(?:answer|response|solution|completion|summary|translation|prompt|question|name|version)$|^model$"
)
_MENTION = re.compile(r"^(?:mention|markable)s?(?: id)?$")
_OTHER = re.compile(r"\b(?:prob\w*|conf|confidence|logits?|text|comments?|notes?|date|time)\b")

_TOOK_GOLD = "{file}: took {column} as the gold. {GOLD_COLUMN} changes that."
_TOOK_SYSTEM = "{file}: took {column} as the predictions. {SYSTEM_COLUMN} changes that."
_WHICH_GOLD = "{file}: which column holds the gold? Choose among {columns} with {GOLD_COLUMN}."
_WHICH_SYSTEM = "{file}: which column holds the predictions? Choose among {columns} with {SYSTEM_COLUMN}."
_WHICH_BOTH = (
    "{file}: which column holds the gold and which the predictions? Choose among {columns} with {GOLD_COLUMN} "
    "and {SYSTEM_COLUMN}. For the gold alone, add the system's file; for a confusion matrix, {MATRIX}."
)


class Roles(NamedTuple):
    """Positions of columns."""

    labels: list[int]
    """In the gold's table, the gold and then any systems."""
    id: int | None
    topic: int | None
    id_is_named: bool = False
    """By the user or by its heading, and not just guessed from its place."""


def raters(table: TextTable, choices: Choices) -> list[int]:
    """The gold's column comes first, and counts as a rater's."""
    if not choices.raters:
        return []
    found = list(
        dict.fromkeys(_find(table, name) for name in filter(None, [choices.gold_column, *choices.raters]))
    )
    if len(found) < 2:
        raise InputError(Message("one_rater", "{RATERS} needs two different columns or more."))
    return found


def in_golds_file(tables: Sequence[TextTable], choices: Choices) -> list[int]:
    """Columns that were chosen as systems and that only the gold's file has. Each choice must be in some file."""
    gold, *files = tables
    absent = [
        name for name in choices.system_columns if all(_position(table, name) is None for table in files)
    ]
    in_gold = [name for name in absent if not name.isdecimal() and _position(gold, name) is not None]
    for table in (table for table in files if len(table.columns) > 1):
        for name in (name for name in absent if name not in in_gold):
            _find(table, name)
    return list(dict.fromkeys(_find(gold, name) for name in in_gold))


def one_file(table: TextTable, choices: Choices, warnings: list[str]) -> Roles:
    if len(table.columns) == 1:
        raise NeedsColumns(f"{table.name} has one column, so give the system's file after it.", table.names)
    gold = [] if choices.gold_column is None else [_find(table, choices.gold_column)]
    systems = list(dict.fromkeys(_find(table, name) for name in choices.system_columns))
    people = raters(table, choices)
    spare = len(table.columns) - max(len(people), 2)
    key, topic, likely = _keys(table, choices, gold + systems + people, spare)
    free = _best(table, likely, needed=(not gold) + (not systems))
    guessed = False
    if not gold:
        gold = _named_gold(table, free)
        others = [column for column in free if column not in _named(table, free, _SYSTEM)]
        if not gold and (len(others) == 1 or (len(free) == 2 and not systems)):
            gold, guessed = others[:1], True
    if len(gold) == 1 and not systems:
        free = [column for column in free if column not in gold]
        systems = _named(table, free, _SYSTEM)
        guessed |= systems != free or not systems
        alike = [column for column in likely if column not in gold and _shares_labels(table, column, gold[0])]
        systems = systems or _best(table, alike)
    if people and not systems:
        systems, guessed = people[1:], True
    if len(gold) != 1 or not systems:
        raise _ask(table, _WHICH_GOLD if systems else _WHICH_SYSTEM if choices.gold_column else _WHICH_BOTH)
    if guessed:
        warnings.append(
            Message(
                "guessed_columns",
                "{file}: took {gold} as the gold and {systems} as predictions. "
                "{GOLD_COLUMN} and {SYSTEM_COLUMN} change that.",
                file=table.name,
                gold=_shown(table, gold),
                systems=_shown(table, systems),
            )
        )
    if choices.gold_column is None and (mentions := _named(table, list(range(len(table.columns))), _MENTION)):
        warnings.append(
            f"{table.name} has a column {_shown(table, mentions)}, but was read as ratings. "
            "For coreference, head the clusters' column “cluster”."
        )
    return Roles(gold + systems, key, topic)


def one_side(table: TextTable, choices: Choices, is_gold: bool, gold_name: str, warnings: list[str]) -> Roles:
    """The roles in a file that holds only the gold, or only predictions."""
    if len(table.columns) == 1:
        if _words(table, 0) == "id":
            raise InputError(f"{table.name} has a column of ids but no labels.")
        return Roles([0], None, None)
    wanted = [choices.gold_column] if is_gold else list(choices.system_columns)
    given = [name for name in wanted if name is not None]
    # Each system's file may have its own name for the column.
    present = [name for name in given if is_gold or _position(table, name) is not None]
    labels = list(dict.fromkeys(_find(table, name) for name in present))
    key, topic, likely = _keys(
        table,
        choices,
        labels + (raters(table, choices) if is_gold else []),
        len(table.columns) - 1,
        strict=is_gold,
    )
    free = _best(table, likely)
    if not labels:
        labels = _named_gold(table, free) if is_gold else _named(table, free, _SYSTEM)
        if not labels:
            same = [column for column in free if folded(table.names[column]) == folded(gold_name)]
            labels = free if len(free) == 1 else same if table.header and not is_gold else []
            if len(labels) == 1 < len(free):
                warnings.append(
                    Message(
                        "guessed_columns",
                        _TOOK_GOLD if is_gold else _TOOK_SYSTEM,
                        file=table.name,
                        column=_shown(table, labels),
                    )
                )
        if not labels or (is_gold and len(labels) > 1):
            raise _ask(table, _WHICH_GOLD if is_gold else _WHICH_SYSTEM)
    return Roles(
        labels, key, topic, bool(choices.id_column or (key is not None and _named(table, [key], _ID)))
    )


def _keys(
    table: TextTable, choices: Choices, taken: list[int], spare: int, strict: bool = True
) -> tuple[int | None, int | None, list[int]]:
    """The id, the topic, and the other columns that could hold labels."""
    free = [column for column in range(len(table.columns)) if column not in taken]
    key = _find(table, choices.id_column) if choices.id_column else None
    topic = (_find if strict else _position)(table, choices.topic_column) if choices.topic_column else None
    ids = _named(table, free, _ID)
    if table.header is None:
        # The CEM authors' layout is topic, id, label.
        topics, ids = ([0], [1]) if spare == 2 and not _distinct(table, [0]) else ([], [0][:spare])
        if spare == 2 == len(table.columns) - 1:
            topics, ids = [0], [1]
        if spare > 2 or not _distinct(table, topics + ids, share=0.7) or set(topics + ids) & set(taken):
            topics, ids = [], []
    else:
        topics = [column for column in free if _TOPIC.fullmatch(_words(table, column))]
        ids = [column for column in ids if column not in topics]
        ids.sort(key=lambda column: (not _distinct(table, [column]), _words(table, column) != "id"))
        ids += [column for column in free if _ROW_NUMBER.fullmatch(_words(table, column) or "#")]
        if not ids and spare > 0 and 0 in free and _distinct(table, [0]) and not _names_labels(table, 0):
            ids = [0]
    if choices.id_column is None:
        key = next((column for column in ids if column != topic), None)
    if choices.topic_column is None:
        topic = next((column for column in topics if column != key), None)
    free = [column for column in free if column not in (key, topic, *ids, *topics)]
    likely = [column for column in free if _names_labels(table, column) or _holds_labels(table, column)]
    return key, topic, likely or free


def _best(table: TextTable, columns: list[int], needed: int = 1) -> list[int]:
    """A column such as `output_tokens` has a name like a rating's, and is taken only for want of a better."""
    better = [column for column in columns if not _is_beside_the_point(table, column)]
    return better if len(better) >= max(needed, 1) else columns


def _is_beside_the_point(table: TextTable, column: int) -> bool:
    cells = [cell for cell in table.columns[column][:100] if cell]
    is_prose = 2 * sum(len(cell.split()) > 4 and not rating(cell) for cell in cells) > len(cells)
    return is_prose or bool(_NO_RATING.search(_words(table, column)))


def _position(table: TextTable, name: str) -> int | None:
    if name in table.names:
        return table.names.index(name)
    for spellings in (map(folded, table.names), map(str, range(1, len(table.names) + 1))):
        if found := [at for at, spelling in enumerate(spellings) if spelling == folded(name)]:
            return found[0]
    spaced = [at for at in range(len(table.names)) if _words(table, at) == _spaced(name)]
    return spaced[0] if len(spaced) == 1 else None


def _find(table: TextTable, name: str) -> int:
    if (position := _position(table, name)) is None:
        names = _shown(table, range(len(table.names)))
        raise NeedsColumns(f"{table.name} has no column {quoted(name)}. It has {names}.", table.names)
    return position


def _spaced(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))))


def _words(table: TextTable, column: int) -> str:
    return _spaced(table.names[column])


def _named(table: TextTable, columns: list[int], pattern: re.Pattern[str]) -> list[int]:
    names = {column: _words(table, column) for column in columns}
    return [column for column, name in names.items() if pattern.search(name) and not _OTHER.search(name)]


def _named_gold(table: TextTable, columns: list[int]) -> list[int]:
    plain = [column for column in columns if _LABEL.fullmatch(_words(table, column))]
    by_people = [column for column in _named(table, columns, _PEOPLE) if column not in plain]
    return _named(table, columns, _GOLD) or (
        by_people if len(by_people) == 1 and not set(plain) & set(_named(table, columns, _LABELS)) else plain
    )


def _names_labels(table: TextTable, column: int) -> bool:
    return bool(_named_gold(table, [column]) or _named(table, [column], _SYSTEM))


def _distinct(table: TextTable, columns: list[int], share: float = 1) -> bool:
    """Whether the first rows differ in these columns, as ids do."""
    rows = list(zip(*(table.columns[column][:2000] for column in columns), strict=True))
    return len(set(rows)) >= share * len(rows)


def _holds_labels(table: TextTable, column: int) -> bool:
    cells = [cell for cell in table.columns[column][:300] if cell]
    if not cells or _OTHER.search(_words(table, column)):
        return False
    return 2 * sum(is_number(cell) or bool(rating(cell)) for cell in cells) > len(cells) or len(
        set(cells)
    ) <= max(5, len(cells) / 2)


def _shares_labels(table: TextTable, column: int, gold: int) -> bool:
    ours, theirs = ({folded(cell) for cell in table.columns[at][:300] if cell} for at in (gold, column))
    return bool(ours & theirs) or all(
        any(is_number(cell) or rating(cell) for cell in side) for side in (ours, theirs)
    )


def _shown(table: TextTable, columns: Sequence[int]) -> str:
    return listed([quoted(table.names[column]) for column in columns], most=12)


def _ask(table: TextTable, question: str) -> NeedsColumns:
    columns = _shown(table, range(len(table.names)))
    return NeedsColumns(Message("needs_columns", question, file=table.name, columns=columns), table.names)
