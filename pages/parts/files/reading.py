"""From uploads and options to an evaluation. Nothing is read twice, and a failure keeps the last result."""

from dataclasses import replace
from itertools import chain
from typing import Any

import streamlit as st

from pages.parts.files.uploads import SAMPLES, Upload, sample, uploaded
from pages.parts.memo import kept, remembered
from pages.parts.safe_text import show_error, show_warnings
from whyscore.analysis.coref import CorefEvaluation
from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.core.errors import InputError
from whyscore.core.message import Option, with_controls
from whyscore.core.progress import OnProgress
from whyscore.core.wording import listed, quoted
from whyscore.formats.corpus import read_corpus
from whyscore.formats.ordinal.choices import Choices, NeedsOrder, split_labels
from whyscore.formats.ratings import choose_ratings
from whyscore.formats.tables.table import TextTable, read_table

Scored = CorefEvaluation | OrdinalEvaluation
_LAST = "last good upload"
_CONTROLS = {
    Option.GOLD_COLUMN: "[Gold column]",
    Option.SYSTEM_COLUMN: "[System columns]",
    Option.ID_COLUMN: "[More → Id column]",
    Option.NO_ID_COLUMN: "[More → Id column: none]",
    Option.TOPIC_COLUMN: "[More → Topic column]",
    Option.NO_TOPIC_COLUMN: "[More → Topic column: none]",
    Option.LABELS: "[Labels]",
    Option.ROUND: "[Round]",
    Option.HEADER: "[More → header]",
    Option.NO_HEADER: "[More → header: no]",
    Option.MATRIX: "[More → confusion matrix]",
    Option.NO_MATRIX: "[More → confusion matrix: no]",
    Option.TRANSPOSE: "[More → rows are the predictions]",
    Option.SHEET: "[More → Sheet]",
    Option.IGNORE_WORDS: "[Ignore words]",
}


def for_the_page(message: str) -> str:
    return with_controls(message, _CONTROLS)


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
            message = f"{for_the_page(error.message)} The results below are still {shown}."
            if waiting:
                show_warnings([f"If this is only the gold, now add a system's file. {message}"])
            else:
                show_error(message)
    if last:
        return last[1], last[0].origin
    upload = sample("Coreference")
    return _scored_corpus(upload, drop=False, by_position=False), upload.origin


def _coref(upload: Upload, options: Any) -> CorefEvaluation:
    drop = options.toggle("Drop singletons", **kept("drop singletons"))
    by_position = options.toggle(
        "Ignore words", **kept("ignore words"), help="Match tokens by position alone."
    )
    return _scored_corpus(upload, drop, by_position)


def _scored_corpus(upload: Upload, drop: bool, by_position: bool) -> CorefEvaluation:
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

    def read(report: OnProgress) -> tuple[list[TextTable], list[str]]:
        tables: list[TextTable] = []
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
