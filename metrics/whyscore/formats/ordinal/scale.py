"""From columns of text to ordered classes that the gold and every system share."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

import numpy as np

from whyscore.core.arrays import Floats
from whyscore.core.errors import InputError
from whyscore.core.message import Message
from whyscore.core.wording import listed, quoted
from whyscore.formats.ordinal.choices import Choices, NeedsOrder
from whyscore.formats.ordinal.column import LabelColumn, label_key, report_reading
from whyscore.formats.tables.cells import NO_VALUE, Ints, folded
from whyscore.formats.tables.rating import REFUSAL
from whyscore.ordinal.labels import MAX_CLASSES
from whyscore.ordinal.odd_labels import first_classes, off_the_scale

_AROUND_A_WORD = " .*!\"'`"


class Scale(NamedTuple):
    labels: tuple[str, ...]
    values: Floats
    classes: list[Ints]
    """For each column, the class of each row, or −1."""
    looks_like_regression: bool


def find_scale(
    columns: Sequence[LabelColumn], choices: Choices, warnings: list[str], golds: int = 1
) -> Scale:
    """The first columns are the gold, or the raters'."""
    gold = columns[0]
    keys = [label_key(label) for label in choices.labels]
    if len(set(keys)) < len(keys) or "" in keys:
        raise InputError(
            Message(
                "repeated_label",
                "{LABELS} must name each class once, but is {labels}.",
                labels=quoted(",".join(choices.labels)),
            )
        )
    _check_count(gold.name, len({label_key(text) for text in gold.texts[: 20 * MAX_CLASSES] if text}))
    _check_count("The list of labels", len(keys))
    if any(isinstance(key, str) for key in keys):
        return _by_order(columns, choices.labels, golds)
    words = [(each, code) for each in columns[:golds] for code, found in each.in_words.items() if not found]
    if not words:
        return _by_value(columns, np.array(keys, dtype=np.float64), choices.round, warnings, golds)
    seen: dict[str | float, str] = {}
    for column in columns:
        texts = [
            text for text in column.texts if column in columns[:golds] or not _is_refusal(text, seen.values())
        ]
        _check_count(column.name, len(texts) - 1)
        for text in texts:
            if folded(text) not in NO_VALUE:
                seen.setdefault(label_key(text), text)
    found = list(seen.values())
    if np.isnan(gold.numbers).all():
        code_name, place = "needs_order", gold.table.name
        problem = "{place} has word labels, which need an order. List them from lowest to highest with {LABELS}: {labels}."
    else:
        code_name, place = "word_among_numbers", words[0][0].first(words[0][1])
        problem = (
            "{place} is a word among numbers in the gold. Correct it; or if it means no label, name it with {MISSING}; "
            "or list the classes from lowest to highest with {LABELS}: {labels}."
        )
    labels = listed(list(map(quoted, found)), 20)
    raise NeedsOrder(Message(code_name, problem, place=place, labels=labels), found)


def _check_count(name: str, count: int, could_round: bool = False) -> None:
    if count > MAX_CLASSES:
        fault = "{name} has more different labels than the limit of {limit:,} classes. "
        advice = "{ROUND} rounds a regression's output." if could_round else "Is it the right column?"
        raise InputError(Message("too_many_classes", fault + advice, name=name, limit=MAX_CLASSES))


def _unlisted(column: LabelColumn, code: int | np.intp) -> Message:
    return Message(
        "unlisted_label",
        "{cell} is not among {LABELS}. If it means no label, name it with {MISSING}.",
        cell=column.first(code),
    )


def _by_order(columns: Sequence[LabelColumn], labels: tuple[str, ...], golds: int) -> Scale:
    index = dict.fromkeys(NO_VALUE, -1) | {label_key(label): at for at, label in enumerate(labels)}
    classes = []
    for column in columns:
        found = []
        for code, text in enumerate(column.texts):
            key = label_key(text)
            key = key if key in index else label_key(text.strip(_AROUND_A_WORD))
            if key not in index and (column in columns[:golds] or not _is_refusal(text, labels)):
                raise NeedsOrder(_unlisted(column, code), (*labels, text))
            found.append(index.get(key, -1))
        classes.append(np.array(found, dtype=np.intp)[column.codes])
    return Scale(labels, np.arange(1.0, len(labels) + 1), classes, False)


def _by_value(
    columns: Sequence[LabelColumn], given: Floats, rounding: bool, warnings: list[str], golds: int
) -> Scale:
    gold = columns[0]
    if (np.diff(given) < 0).any():
        raise InputError(
            Message(
                "labels_out_of_order",
                "Numeric labels are ordered by value, but {LABELS} lists them in another order.",
            )
        )
    rated = np.concatenate([column.numbers for column in columns[:golds]])
    known = given if len(given) else np.unique(rated[~np.isnan(rated)])
    if not len(known):
        raise InputError(f"{gold.name} holds no gold labels.")
    regression = False
    predicted = np.concatenate([column.numbers for column in columns[golds:]])
    read = []
    report_reading(columns, warnings)
    for column in columns:
        values = column.numbers
        new = ~np.isin(values, known) & ~np.isnan(values)
        fractional = new & (values != np.floor(values))
        if column not in columns[:golds] and fractional.any():
            regression = True
            if rounding:
                values = _nearest(values, known)
                new[:] = False
                warnings.append(
                    f"{column.name}: predictions were rounded to the nearest class, halves upward."
                )
            else:
                _check_count(column.name, len(np.unique(values)), could_round=True)
                warnings.append(
                    Message(
                        "regression_output",
                        "{cell} looks like regression output. Each such value is a class of its own, and is never "
                        "correct, and lowers macro F1 as a class with an F1 of 0; {ROUND} takes the nearest class instead.",
                        cell=column.first(fractional.argmax()),
                    )
                )
        if not len(given):
            warnings += _suspicion(
                column, values, new & ~fractional, known, predicted if column in columns[:golds] else None
            )
        if new.any() and len(given):
            raise InputError(_unlisted(column, new.argmax()))
        read.append(values)
    every = np.concatenate([known, *read])
    # Adding 0 turns −0 into 0.
    scale = np.unique(every[~np.isnan(every)]) + 0.0
    _check_count(f"{gold.table.name} with its predictions", len(scale), could_round=True)
    classes = [
        np.where(np.isnan(values), -1, np.searchsorted(scale, values))[column.codes]
        for column, values in zip(columns, read, strict=True)
    ]
    return Scale(tuple(str(value).removesuffix(".0") for value in scale.tolist()), scale, classes, regression)


def _suspicion(
    column: LabelColumn, values: Floats, new: Any, gold: Floats, predicted: Floats | None
) -> list[str]:
    """The likeliest cause of an odd label. `predicted` is given for a column of gold."""
    own, others = (
        np.unique(each[each == np.floor(each)])
        for each in (column.numbers, gold if predicted is None else predicted)
    )
    if (code := off_the_scale(own, others)) is not None:
        template = "{cell} is far off the scale, and was scored as a class. If it means “ignore”, name it with {MISSING}."
        return [Message("off_the_scale", template, cell=column.first((column.numbers == code).argmax()))]
    if not new.any():
        return []
    if starts := first_classes(gold, values[~np.isnan(values)]):
        return [
            f"{column.name}: the predictions seem to count from {starts[1]}, and gold from {starts[0]}. They were scored "
            "as they are. If so, add 1 to the side that counts from 0."
        ]
    return [f"{column.first(new.argmax())} is a class that the gold never uses."]


def _is_refusal(text: str, labels: Iterable[str]) -> bool:
    """A sentence or an apology. Anything shorter, or much like a label, may be a slip or a class that was left out."""
    plain = folded(text)
    looks_so = len(plain.split()) > 3 or bool(REFUSAL.search(plain))
    return looks_so and not get_close_matches(plain[:200], list(map(folded, labels)), 1, 0.8)


def _nearest(values: Floats, classes: Floats) -> Floats:
    nearest = classes[np.searchsorted((classes[:-1] + classes[1:]) / 2, values, side="right")]
    return np.where(np.isnan(values), np.nan, nearest)
