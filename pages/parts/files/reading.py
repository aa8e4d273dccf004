"""From uploads and options to an evaluation. Nothing is read twice, and a failure keeps the last result."""

import re
from dataclasses import replace
from itertools import chain
from typing import Any

import streamlit as st

from pages.parts.files.uploads import SAMPLES, Upload, sample, uploaded
from pages.parts.memo import Report, kept, remembered
from pages.parts.plain import show_error, show_warnings
from whyscore.analysis.coref import CorefEvaluation
from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.errors import InputError
from whyscore.formats.choices import Choices, NeedsOrder, split_labels
from whyscore.formats.corpus import read_corpus
from whyscore.formats.ratings import choose_ratings
from whyscore.formats.table import Table, read_table
from whyscore.wording import listed, quoted

Scored = CorefEvaluation | OrdinalEvaluation
_LAST = "last good upload"
_CONTROLS = {
    "gold-column": "Gold column",
    "system-column": "System columns",
    "id-column": "More → Id column",
    "topic-column": "More → Topic column",
    "labels": "Labels",
    "round": "Round",
    "header": "More → header",
    "matrix": "More → confusion matrix",
    "transpose": "More → rows are the predictions",
    "sheet": "More → Sheet",
    "ignore-words": "Ignore words",
}


def for_the_page(message: str) -> str:
    """The readers name the command's options. Here they are controls.

    >>> for_the_page('Add --round, or --topic-column "".')
    'Add [Round], or [More → Topic column: none].'
    """

    def control(match: re.Match[str]) -> str:
        return f"[{_CONTROLS[match[2]]}{': no' if match[1] else ': none' if match[3] else ''}]"

    return re.sub(rf'(?<![\w“-])--(no-)?({"|".join(_CONTROLS)})\b( "")?', control, message)


def current_evaluation() -> tuple[Scored, str]:
    """The evaluation to show, and a few words on where it is from."""
    last: tuple[Upload, Scored] | None = st.session_state.get(_LAST)
    upload = uploaded(last[0] if last else None)
    options = st.container(horizontal=True, vertical_alignment="bottom")
    status = st.container()
    if upload is None:
        kind = options.segmented_control(
            "Sample",
            list(SAMPLES),
            default="Coreference",
            required=True,
            **kept("sample"),
        )
        upload = sample(str(kind))
    with status:
        try:
            last = st.session_state[_LAST] = (
                upload,
                (_coref if upload.is_coreference else _ordinal)(upload, options),
            )
        except InputError as error:
            shown = "the previous ones" if last and not last[0].is_sample else "the sample's"
            # Gold alone is the usual state between two uploads, and no cause for alarm.
            waiting = not upload.systems and upload.is_coreference
            message = f"{for_the_page(str(error))} The results below are still {shown}."
            if waiting:
                show_warnings([f"If this is only the gold, now add a system's file. {message}"])
            else:
                show_error(message)
    return (last[1], last[0].origin) if last else (_fallback(), sample("Coreference").origin)


def _fallback() -> Scored:
    upload = sample("Coreference")
    return CorefEvaluation(read_corpus(upload.gold, upload.systems))


def _coref(upload: Upload, options: Any) -> CorefEvaluation:
    drop = options.toggle("Drop singletons", **kept("drop singletons"))
    by_position = options.toggle(
        "Ignore words", **kept("ignore words"), help="Match tokens by position alone."
    )
    key = upload.key, by_position
    corpus = remembered(
        "corpus",
        key,
        lambda report: read_corpus(upload.gold, upload.systems, ignore_words=by_position, progress=report),
        "Reading",
        keep=2,
    )
    return remembered(
        "evaluation", (key, drop), lambda report: CorefEvaluation(corpus, drop, report), "Scoring"
    )


def _ordinal(upload: Upload, options: Any) -> OrdinalEvaluation:
    if len(upload.gold) > 1:
        raise InputError(
            f"{listed([source.name for source in upload.gold], 3)} are not coreference files. Ordinal gold is one file."
        )
    sources = [*upload.gold, *chain(*upload.systems.values())]

    def option(name: str) -> dict[str, Any]:
        return kept(f"{name} {upload.key}")

    first, second, third, rest = (options.container(width=width) for width in (190, 280, 300, "content"))
    rounded = rest.toggle("Round", help="Move regression output to the nearest class.", **option("round"))
    more = options.popover("More")
    sheet = more.text_input("Sheet of a workbook", **option("sheet")).strip() or None

    def read(report: Report) -> tuple[list[Table], list[str]]:
        tables: list[Table] = []
        warnings: list[str] = []
        for source in sources:
            report(len(tables) / len(sources))
            tables.append(read_table(source, warnings, sheet))
        return tables, warnings

    tables, warnings = remembered("tables", (upload.key, sheet), read, "Reading", keep=2)
    answers = {"guessed": None, "yes": True, "no": False}
    header, matrix = (
        answers[more.selectbox(label, list(answers), **option(label))]
        for label in ("The first row is a header", "It is a confusion matrix")
    )
    tables = tables if header is None else [table.with_header(header) for table in tables]
    names = list(dict.fromkeys(name for table in tables for name in table.names))

    def column(label: str) -> str | None:
        chosen = more.selectbox(
            label, ["", *names], None, lambda name: name or "none", placeholder="guessed", **option(label)
        )
        return None if chosen is None else str(chosen)

    choices = Choices(
        gold_column=first.selectbox(
            "Gold column", tables[0].names, None, placeholder="guessed", **option("gold")
        ),
        system_columns=tuple(
            second.multiselect("System columns", names, placeholder="guessed", **option("systems"))
        ),
        labels=split_labels(
            third.text_input("Labels, lowest first", placeholder="low, mid, high", **option("labels"))
        ),
        id_column=column("Id column"),
        topic_column=column("Topic column"),
        round=rounded,
        header=header,
        matrix=matrix,
        transpose=more.toggle("A matrix's rows are the predictions", **option("transpose")),
        sheet=sheet,
    )

    def evaluate(choices: Choices) -> OrdinalEvaluation:
        return remembered(
            "evaluation",
            (upload.key, choices),
            lambda _: OrdinalEvaluation(choose_ratings(tables, choices, warnings)),
            "Scoring",
        )

    try:
        return evaluate(choices)
    except NeedsOrder as error:
        if choices.labels or len(error.labels) > 30:
            raise
        order = st.multiselect(
            "The labels are words. Pick them all, from lowest to highest", error.labels, **option("order")
        )
        if len(order) < len(error.labels):
            raise NeedsOrder(
                f"Put {listed(list(map(quoted, error.labels)))} in order, above.", error.labels
            ) from None
        return evaluate(replace(choices, labels=tuple(order)))
