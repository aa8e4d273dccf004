"""Compose a claim, search, and see the answer."""

from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

import streamlit as st

from pages.parts.coref.lab import COREF
from pages.parts.gallery import show_figures
from pages.parts.intuition.cases import in_lab
from pages.parts.ordinal.lab import ORDINAL
from pages.parts.plain import show_blocks
from whyscore import coref, ordinal
from whyscore.explain.blocks import Block, Heading, Paragraph, Table
from whyscore.explain.numbers import decimal
from whyscore.formats.partition import write_partition
from whyscore.intuition import Claim, Outcome, search
from whyscore.intuition.claims import COMPARISONS, COREF_EDITS, EFFECTS, ORDINAL_EDITS
from whyscore.intuition.coref_space import CorefCase
from whyscore.wording import shortened

_SECONDS = 30
_LAST = "last search"
_MEANINGS = {
    "split": "A correct split leaves two parts that share no gold entity.",
    "fix": "Fixing moves a mention that is with none of its entity to a cluster of that entity alone.",
    "toward": "One item moves toward its gold class without crossing it.",
    "imbalance": "One item is put in a middle class: in A from its smaller neighbour, in B from the larger.",
}


def find_counterexample(is_coref: bool) -> None:
    claim = _compose(is_coref)
    options = _options(is_coref)
    question = (claim, repr(options))
    with st.container(horizontal=True, vertical_alignment="center"):
        wanted = st.button("Search", type="primary")
        show_blocks([Heading(f"“{claim}”")])
    running = st.empty()
    if wanted:
        with running.container():
            _search(claim, options, question)
        running.empty()
    asked, outcome = st.session_state.get(_LAST, (None, None))
    if asked == question:
        _show(outcome)
    elif claim.edit in _MEANINGS:
        st.caption(_MEANINGS[claim.edit])


def _compose(is_coref: bool) -> Claim:
    metrics = coref.METRICS if is_coref else ordinal.METRICS
    edits = COREF_EDITS if is_coref else ORDINAL_EDITS
    sentences = COMPARISONS | EFFECTS

    def menu(column: Any, label: str, options: dict[str, str], index: int = 0) -> str:
        key = f"{label} {is_coref}"
        return str(
            column.selectbox(
                label, list(options), index, options.__getitem__, key=key, persist_state="session"
            )
        )

    first, second, third = st.columns([2, 1, 2])
    forms = {
        name: text.format(metric="X", subject="Y" if name in COMPARISONS else "This edit")
        for name, text in sentences.items()
    }
    relation = menu(first, "Claim", forms)
    metric = menu(second, "Metric X", metrics)
    subject = menu(third, "Metric Y", metrics, 1) if relation in COMPARISONS else menu(third, "Edit", edits)
    return Claim(metric, relation, subject)


def _options(is_coref: bool) -> dict[str, Any]:
    gold: list[Any] = COREF.latest().gold if is_coref else ORDINAL.latest().sizes
    first, second, third = st.columns([2, 1, 2], vertical_alignment="center")
    if first.toggle("Only the gold now in the lab", key="own gold", persist_state="session"):
        third.text(
            shortened(write_partition(gold) if is_coref else f"Class sizes {', '.join(map(str, gold))}", 120)
        )
        return {"gold": gold}
    unit = "mentions" if is_coref else "items"
    sizes = {size: f"All cases to {size} {unit}" for size in range(4, 9)}
    up_to = second.selectbox(
        "Exhaustive up to",
        list(sizes),
        2,
        sizes.__getitem__,
        label_visibility="collapsed",
        key="up to",
        persist_state="session",
    )
    return {
        "up_to": up_to,
        "empty_classes": not is_coref
        and third.toggle("Admit empty classes", key="empty", persist_state="session"),
    }


def _search(claim: Claim, options: dict[str, Any], question: object) -> None:
    # Any click reruns the page, which ends the search at its next report. What it had by then is kept.
    st.button("Stop")
    bar = st.progress(0)
    reported = 0.0

    def report(outcome: Outcome) -> None:
        nonlocal reported
        if monotonic() - reported > 0.1:
            reported = monotonic()
            st.session_state[_LAST] = question, outcome
            bar.progress(
                outcome.share_done,
                f"{outcome.cases:,} cases so far. It stops by itself after {_SECONDS} seconds.",
            )

    st.session_state[_LAST] = question, search(claim, **options, seconds=_SECONDS, progress=report)


def _show(outcome: Outcome) -> None:
    case, claim = outcome.counterexample, outcome.claim
    if not case:
        caveat = (
            "That is evidence, not a proof."
            if outcome.cases
            else "The claim never applied, so this says nothing."
        )
        show_blocks([Heading(str(outcome)), Paragraph(caveat)])
        return
    lab, state = in_lab(claim, case)
    if isinstance(case, CorefCase):
        a, b = ([decimal(result.exact_f1(name), 4) for name in claim.labels] for result in case.results())
        drawn = [name for name in claim.labels if name in ("muc", "b3", "ceafm", "ceafe")] or ["b3"]
        topic, before = drawn[0], replace(state, system=case.a, pinned=None)
        setting = lab.scene(replace(state, note="")).setting()
    else:
        a, b = ([decimal(result[name], 4) for name in claim.labels] for result in case.results())
        topic, before = "losses", replace(state, matrix=case.a, pinned_matrix=None)
        setting = lab.scene(state).setting()[-2:] if state.pinned_values else []
    scores: Block = Table(
        ["F1" if claim.is_coref else "", "A", "B"],
        [list(row) for row in zip(claim.labels.values(), a, b, strict=True)],
    )
    words, pictures = st.columns([1, 2])
    with words:
        show_blocks([Heading(f"False. {outcome}"), *setting, scores])
        page = "pages/coreference.py" if claim.is_coref else "pages/ordinal.py"
        st.page_link(
            page, label="**Open in the lab, with A pinned and B live →**", query_params=state.fields()
        )
    figures = {}
    for name, side, result in zip("AB", (before, state), case.results(), strict=True):
        shown = ""
        if topic in ("muc", "b3"):
            # Each system's mistakes show on its weaker side.
            shown = "precision" if 0 < result[topic].precision < result[topic].recall else "recall"
        scene = lab.scene(replace(side, direction=shown) if shown else side)
        title = scene.title(topic).removesuffix(", for B")
        figures[f"{name}: {title}, {shown}".rstrip(", ")] = partial(scene.figure, topic)
    with pictures:
        show_figures("case", figures, 330)
