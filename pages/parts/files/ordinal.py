"""Where an ordinal system's bits went."""

import streamlit as st

from pages.parts.gallery import show_figures
from pages.parts.ordinal.classes import Classes, row_sums
from pages.parts.plain import show_blocks
from whyscore.analysis.losses import cell_table, costliest_cells
from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.errors import InputError
from whyscore.explain.blocks import Heading, Paragraph
from whyscore.figures.heatmap import draw_losses
from whyscore.wording import counted, shortened


def show_matrix(evaluation: OrdinalEvaluation, system: str) -> None:
    closeness, labels = evaluation.results[system].closeness, evaluation.classes
    picture, words = st.columns([3, 2])
    with picture:
        title = "Shaded by bits lost, with each cell's share"
        show_figures("matrix", {title: lambda canvas: draw_losses(closeness, labels, canvas).spec()}, 400)
    with words:
        show_blocks([Heading("The costliest cells"), cell_table(costliest_cells(evaluation, system))])
        try:
            fields = _in_lab(evaluation, system).fields()
        except InputError as error:
            show_blocks([Paragraph(f"This cannot open in the ordinal lab. {error}")])
        else:
            st.page_link("pages/ordinal.py", label="**Open in the ordinal lab →**", query_params=fields)


def _in_lab(evaluation: OrdinalEvaluation, system: str) -> Classes:
    confusion = evaluation.results[system].confusion
    matrix = confusion.counts.astype(int).tolist()
    notes = [f"From {shortened(system, 60)}."]
    if missing := int(confusion.missing.sum()):
        notes.append(
            f"It leaves out {counted(missing, 'item')} with no prediction, so CEM and accuracy differ."
        )
    if evaluation.unit == "topic":
        notes.append("Topics are pooled.")
    return Classes(
        names=list(evaluation.classes),
        sizes=row_sums(matrix),
        values=confusion.values.tolist(),
        gold=1,
        predicted=2,
        view="system",
        matrix=matrix,
        note=" ".join(notes),
    )
