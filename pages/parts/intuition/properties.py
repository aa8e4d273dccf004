"""The table of metrics against properties. Each cross links to its counterexample."""

from html import escape

import streamlit as st

from pages.parts.intuition.form import Form
from pages.parts.memo import remembered
from whyscore import coref, intuition, ordinal
from whyscore.core.wording import counted
from whyscore.labs.intuition.counterexample import in_lab
from whyscore.workers.job import job

_MEANINGS = {
    "invariance": ("Invariance", "Renumbering both sides by an increasing map changes nothing."),
    "monotonicity": (
        "Monotonicity",
        "Moving a prediction toward gold, without crossing it, improves the score.",
    ),
    "imbalance": (
        "Imbalance",
        "An adjacent error out of a larger class scores better than one out of a smaller.",
    ),
    "homogeneity": ("Homogeneity", "Splitting a cluster of two entities into those two raises F1."),
    "completeness": ("Completeness", "Merging two clusters of one entity raises F1."),
    "rag_bag": (
        "Rag bag",
        "A stray item does less harm among other strays than in a clean cluster of that size.",
    ),
    "size_quantity": (
        "Size against quantity",
        "One mention off a cluster of n + 1 is better than n pairs broken.",
    ),
}


def show_properties(form: Form) -> None:
    empty = not form.is_coref and form.ask(st.container(), "empty_classes", "Admit empty classes")
    form.finish()
    if form.is_coref:
        st.caption(
            "The clustering constraints of Amigó et al. 2009. Each asks for a strict rise, so a tie is a counterexample."
        )
        table = remembered(job("Searching", intuition.coref_constraints))
    else:
        table = remembered(job("Searching", intuition.ordinal_properties, empty_classes=empty))
    labels = coref.METRICS | ordinal.METRICS
    head = "".join(
        f"<th>{_MEANINGS[name][0]}<small>{_MEANINGS[name][1]}</small></th>"
        for name in next(iter(table.values()))
    )
    body = "".join(
        f"<tr><th>{labels[metric]}</th>{''.join(_cell(f'{metric}.{name}', outcome) for name, outcome in row.items())}</tr>"
        for metric, row in table.items()
    )
    html = f'<table class="properties"><tr><td></td>{head}</tr>{body}</table>'
    st.html(f'<div class="ws-text"><div class="table">{html}</div></div>')
    reach = next(outcome for row in table.values() for outcome in row.values() if not outcome.counterexample)
    st.caption(
        f"A tick is evidence, not a proof: exhaustive up to {counted(reach.exhaustive_to, reach.unit)}, and random beyond. "
        "A cross opens its case in a new tab."
    )


def _cell(hook: str, outcome: intuition.Outcome) -> str:
    case = outcome.counterexample
    kind = "refuted" if case else ""
    if case:
        lab, state = in_lab(outcome.claim, case)
        content = f'<a href="{escape(lab.link(state))}" target="_blank">✗ fails with {counted(case.size, outcome.unit)}</a>'
    else:
        content = f"✓ none in {counted(outcome.cases, 'case')}"
    return f'<td class="{kind}" data-property="{hook}" title="{escape(str(outcome))}">{content}</td>'
