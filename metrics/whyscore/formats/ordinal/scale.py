"""From columns of text to ordered classes that the gold and every system share."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from whyscore.core.arrays import Floats
from whyscore.core.errors import InputError
from whyscore.core.message import Message
from whyscore.core.wording import counted, listed, quoted
from whyscore.formats.ordinal.choices import Choices, NeedsOrder
from whyscore.formats.tables.cells import NO_VALUE, Ints, folded, is_word, number, numbers
from whyscore.formats.tables.table import TextTable
from whyscore.ordinal.labels import MAX_CLASSES


class LabelColumn:
    """A column as codes into its distinct texts, so that each text is interpreted once."""

    def __init__(self, table: TextTable, column: int) -> None:
        self.table = table
        self.name = f"{table.name}, {quoted(table.names[column])}" if len(table.columns) > 1 else table.name
        self.codes, self.texts = pd.factorize(table.columns[column])

    @cached_property
    def numbers(self) -> Floats:
        return numbers(self.texts)

    def first(self, code: int | np.intp) -> str:
        """The place of a text, and the text."""
        return f"{self.table.place((self.codes == code).argmax())}: {quoted(self.texts[code])}"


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
    words = [
        (each, code) for each in columns[:golds] for code, text in enumerate(each.texts) if is_word(text)
    ]
    if any(isinstance(key, str) for key in keys):
        return _by_order(columns, choices.labels)
    if not words:
        return _by_value(columns, np.array(keys, dtype=np.float64), choices.round, warnings, golds)
    seen: dict[str | float, str] = {}
    for column in columns:
        _check_count(column.name, len(column.texts) - 1)
        for text in column.texts:
            if folded(text) not in NO_VALUE:
                seen.setdefault(label_key(text), text)
    found = list(seen.values())
    if np.isnan(gold.numbers).all():
        code_name, place = "needs_order", gold.table.name
        problem = "{place} has word labels, which need an order. List them from lowest to highest with {LABELS}: {labels}."
    else:
        code_name, place = "word_among_numbers", words[0][0].first(words[0][1])
        problem = (
            "{place} is a word among numbers in the gold. Correct it, or list the classes from lowest to highest "
            "with {LABELS}: {labels}."
        )
    labels = listed(list(map(quoted, found)), 20)
    raise NeedsOrder(Message(code_name, problem, place=place, labels=labels), found)


def label_key(text: str) -> str | float:
    """One key for "1" and "1.0", and one for "High" and "high"."""
    return folded(text) if np.isnan(value := number(text)) else value


def _check_count(name: str, count: int, could_round: bool = False) -> None:
    if count > MAX_CLASSES:
        fault = "{name} has more different labels than the limit of {limit:,} classes. "
        advice = "{ROUND} rounds a regression's output." if could_round else "Is it the right column?"
        raise InputError(Message("too_many_classes", fault + advice, name=name, limit=MAX_CLASSES))


def _unlisted(column: LabelColumn, code: int | np.intp) -> Message:
    return Message("unlisted_label", "{cell} is not among {LABELS}.", cell=column.first(code))


def _by_order(columns: Sequence[LabelColumn], labels: tuple[str, ...]) -> Scale:
    index = dict.fromkeys(NO_VALUE, -1) | {label_key(label): at for at, label in enumerate(labels)}
    classes = []
    for column in columns:
        found = []
        for code, text in enumerate(column.texts):
            if (key := label_key(text)) not in index:
                raise NeedsOrder(_unlisted(column, code), (*labels, text))
            found.append(index[key])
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
    read = []
    for column in columns:
        _warn_of_thousands(column, warnings)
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
                        "correct; {ROUND} takes the nearest class instead.",
                        cell=column.first(fractional.argmax()),
                    )
                )
        elif new.any() and not len(given):
            warnings.append(f"{column.first(new.argmax())} is a class that the gold never uses.")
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


def _nearest(values: Floats, classes: Floats) -> Floats:
    nearest = classes[np.searchsorted((classes[:-1] + classes[1:]) / 2, values, side="right")]
    return np.where(np.isnan(values), np.nan, nearest)


def _warn_of_thousands(column: LabelColumn, warnings: list[str]) -> None:
    commas = {code: text for code, text in enumerate(column.texts[:MAX_CLASSES]) if "," in text}
    if commas and all(re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text) for text in commas.values()):
        code = next(iter(commas))
        warnings.append(f"{column.first(code)} was read as {column.numbers[code]:g}, with a decimal comma.")


def report_unlabelled(column: LabelColumn, classes: Ints, is_gold: bool, warnings: list[str]) -> None:
    rows = np.flatnonzero(classes < 0)
    if not len(rows):
        return
    text = column.texts[column.codes[rows[0]]]
    where = f"on {column.table.places(rows)}" + (f" (first {quoted(text)})" if text else "")
    if len(rows) == len(classes):
        raise InputError(
            f"{column.name} has no {'gold label' if is_gold else 'prediction of the same kind as the gold'} {where}."
        )
    items = counted(len(rows), "item")
    warnings.append(
        f"{column.name}: left out {items} with no gold label, {where}."
        if is_gold
        else f"{column.name}: no prediction for {items}, {where}: 0 in CEM, wrong in accuracy, left out of the rest."
    )
