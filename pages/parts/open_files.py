"""The dialog that puts a document from an uploaded pair on the board."""

import streamlit as st

from pages.parts.component import send_link
from pages.parts.memo import remembered
from pages.parts.safe_text import show_error, show_warnings
from whyscore.core.errors import InputError
from whyscore.core.message import Option, with_controls
from whyscore.core.wording import counted, shortened
from whyscore.coref.overlap import Mention
from whyscore.formats.coref.pairing import Pair, worded
from whyscore.formats.corpus import read_corpus
from whyscore.formats.source import Source
from whyscore.labs.coref.board import MAX_MENTIONS
from whyscore.labs.coref.excerpt import all_mentions, excerpt, of_entities
from whyscore.labs.links import write_query

_READ = "board upload"
_COMFORTABLE = 16


@st.dialog("Open a document from your files", width="medium")
def open_files() -> None:
    left, right = st.columns(2)
    gold, system = left.file_uploader("Gold file"), right.file_uploader("System file")
    try:
        if gold and system:
            ours, theirs = ([Source(file.name, file.getvalue())] for file in (gold, system))
            st.session_state[_READ] = remembered(
                "board corpus",
                (gold.file_id, system.file_id),
                lambda report: read_corpus(ours, {system.name: theirs}, progress=report),
                "Reading",
                keep=1,
            )
        if _READ not in st.session_state:
            st.caption("Two coreference files on the same text. They go no further than this app's server.")
            return
        corpus = st.session_state[_READ]
        ((name, pairs),) = corpus.systems.items()
        st.text(f"Read {pairs[0][0].file} as gold and {name} as the system.")
        show_warnings(corpus.warnings)
        pair = _pick_document(pairs)
        board = excerpt(pair, _pick_mentions(pair))
        query = write_query(board.fields())
    except InputError as error:
        show_error(with_controls(error.message, {Option.IGNORE_WORDS: "on the page Your files"}))
        return
    st.text(shortened(board.text, 160))
    if st.button(f"Put {counted(len(board.mentions), 'mention')} on the board", type="primary"):
        send_link("coref", query)
        st.rerun()


def _pick_document(pairs: list[Pair]) -> Pair:
    def label(index: int) -> str:
        return f"{pairs[index][0].name} ({counted(len(all_mentions(pairs[index])), 'mention')})"

    return pairs[st.selectbox(f"Document (of {len(pairs):,})", range(len(pairs)), format_func=label)]


def _pick_mentions(pair: Pair) -> set[Mention]:
    mentions = all_mentions(pair)
    if len(mentions) <= _COMFORTABLE:
        return set(mentions)
    ways = ["A passage", "Some entities"]
    if len(mentions) <= MAX_MENTIONS:
        ways.append("All of it")
    way = st.radio(f"What to show (the board holds {MAX_MENTIONS} mentions)", ways, horizontal=True)
    if way == "All of it":
        return set(mentions)
    if way == "A passage":
        first, last = st.slider("From mention, to mention", 1, len(mentions), (1, 10))
        return set(mentions[first - 1 : last])
    clusters = pair[0].clusters

    def label(index: int) -> str:
        return (
            f"{index + 1}. {shortened(worded(pair).wording(clusters[index][0]), 40)} ({len(clusters[index])})"
        )

    chosen = st.multiselect(
        "Gold entities; the system clusters that they touch come too",
        range(len(clusters)),
        default=[0] if clusters else [],
        format_func=label,
    )
    return of_entities(pair, chosen)
