"""Where a coreference system's points went: by kind of error, and by document."""

from math import ceil

import streamlit as st

from pages.parts.memo import kept, remembered
from pages.parts.safe_text import show_blocks
from whyscore.analysis.coref import CorefEvaluation
from whyscore.core.blocks import Paragraph
from whyscore.core.errors import InputError
from whyscore.core.wording import listed, quoted, shortened
from whyscore.coref.errors import KINDS, Error
from whyscore.explain.coref.losses import document_blocks, error_blocks
from whyscore.explain.coref.marked import marked_text
from whyscore.formats.coref.pairing import Pair, worded
from whyscore.labs.coref.excerpt import around
from whyscore.labs.links import write_query

_ERRORS_A_PAGE = 8
_WORDS_A_PAGE = 600
_MOST_LISTED = 500
_SENTENCES = {
    "conflated": "{all} are different entities, but share a cluster.",
    "divided": "{all} are one entity, but are in different clusters.",
    "missing_entity": "The system has no mention of {all}.",
    "extra_entity": "Gold has no mention from the cluster of {all}.",
    "missing_mention": "{all} is missing from its entity.",
    "extra_mention": "{all} is not a mention in gold.",
    "span": "The system has {first} where gold has {last}.",
}


def show_errors(evaluation: CorefEvaluation, system: str) -> None:
    kinds = remembered(
        "errors",
        (evaluation, system),
        lambda report: evaluation.errors(system, report),
        "Fixing each kind in turn",
        keep=8,
    )
    show_blocks(error_blocks(kinds))
    present = sorted(
        (name for name in kinds if kinds[name].errors), key=lambda name: -kinds[name].gains["conll"]
    )
    if not present:
        return
    left, right = st.columns([3, 1])
    place = f"{id(evaluation)} {system}"
    kind = left.selectbox(
        "Errors of one kind", present, format_func=KINDS.__getitem__, **kept(f"kind {place}")
    )
    errors = kinds[kind].errors
    for index, error in errors[_page(right, len(errors), _ERRORS_A_PAGE, f"{place} {kind}")]:
        pair = evaluation.pairs[system][index]
        words, link = st.columns([5, 1], vertical_alignment="center")
        with words:
            show_blocks([Paragraph(f"{shortened(pair[0].name, 50)}: {_described(pair, error)}")])
        try:
            fields = around(pair, error).fields()
            write_query(fields)
        except InputError as problem:
            link.text(str(problem))
        else:
            link.page_link("pages/coreference.py", label="**On the board →**", query_params=fields)


def _page(column: st.delta_generator.DeltaGenerator, count: int, size: int, key: str) -> slice:
    pages = ceil(count / size)
    page = column.number_input(f"Page, of {pages:,}", 1, pages, **kept(f"page {key}")) if pages > 1 else 1
    return slice((page - 1) * size, page * size)


def _described(pair: Pair, error: Error) -> str:
    document = worded(pair)
    words = [
        quoted(document.wording(mention))
        + (f" (word {span[0] + 1:,})" if (span := document.span(mention)) else "")
        for mention in error.mentions
    ]
    return _SENTENCES[error.kind].format(all=listed(words, 4), first=words[0], last=words[-1])


def show_documents(evaluation: CorefEvaluation, system: str) -> None:
    ranked = remembered(
        "documents", (evaluation, system), lambda _: evaluation.documents(system), "Ranking", keep=8
    )
    pairs = evaluation.pairs[system]
    table, text = st.columns([2, 3])
    with table:
        show_blocks(document_blocks(evaluation, system, ranked))
    left, right = text.columns([3, 1])
    label = "Document, costliest first" + (f" (the top {_MOST_LISTED})" if len(ranked) > _MOST_LISTED else "")
    pair = pairs[
        left.selectbox(
            label,
            [index for index, *_ in ranked[:_MOST_LISTED]],
            format_func=lambda index: pairs[index][0].name,
        )
    ]
    words = worded(pair).words
    if not words:
        text.caption("These files have no text to show.")
        return
    text.caption("Colour is the gold entity, and repeats after eight. A dashed mention is on that side only.")
    if not pair[1].clusters:
        text.caption("The system lacks this document, or has no mention in it.")
    text.html(
        marked_text(
            pair,
            range(len(words))[_page(right, len(words), _WORDS_A_PAGE, f"{id(evaluation)} {pair[0].name}")],
        )
    )
