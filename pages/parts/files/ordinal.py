"""Where an ordinal system's bits went."""

import streamlit as st

from pages.parts.figure_row import show_figures
from pages.parts.safe_text import show_blocks
from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.core.blocks import Heading, Paragraph
from whyscore.core.errors import InputError
from whyscore.core.wording import counted, shortened
from whyscore.explain.costliest_cells import cell_table, costliest_cells
from whyscore.figures.heatmap import draw_losses
from whyscore.labs.ordinal.state import OrdinalState, row_sums


def show_matrix(evaluation: OrdinalEvaluation, system: str) -> None:
    result, labels = evaluation.results[system], evaluation.classes
    picture, words = st.columns([3, 2])
    with picture:
        title = "Shaded by bits lost, with each cell's share"
        show_figures("matrix", {title: lambda canvas: draw_losses(result, labels, canvas).spec()}, 400)
    with words:
        show_blocks([Heading("The costliest cells"), cell_table(costliest_cells(evaluation, system))])
        try:
            fields = _in_lab(evaluation, system).fields()
        except InputError as error:
            show_blocks([Paragraph(f"This cannot open in the ordinal lab. {error}")])
        else:
            st.page_link("pages/ordinal.py", label="**Open in the ordinal lab →**", query_params=fields)


def _in_lab(evaluation: OrdinalEvaluation, system: str) -> OrdinalState:
    confusion = evaluation.results[system].confusion
    matrix = confusion.counts.astype(int).tolist()
    notes = [f"From {shortened(system, 60)}."]
    if missing := int(confusion.missing.sum()):
        notes.append(
            f"It leaves out {counted(missing, 'item')} with no prediction, so CEM and accuracy differ."
        )
    if evaluation.unit == "topic":
        notes.append("Topics are pooled.")
    return OrdinalState(
        names=list(evaluation.classes),
        sizes=row_sums(matrix),
        values=confusion.values.tolist(),
        gold=1,
        predicted=2,
        view="system",
        matrix=matrix,
        note=" ".join(notes),
    )
