"""Your files: score them, and see where the points went."""

import streamlit as st

from pages.parts.files.coref import show_documents, show_errors
from pages.parts.files.ordinal import show_matrix
from pages.parts.files.reading import current_evaluation, for_the_page
from pages.parts.files.scores import show_scores
from pages.parts.memo import kept
from pages.parts.safe_text import show_blocks, show_warnings
from whyscore.analysis.coref import CorefEvaluation
from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.core.blocks import Paragraph

evaluation, origin = current_evaluation()
show_blocks([Paragraph(f"{origin} {evaluation.size}. {evaluation.format.rstrip('.')}.")])
with st.container():
    show_warnings(list(map(for_the_page, evaluation.warnings)))

sections = (
    ["Scores", "Errors", "Documents"]
    if isinstance(evaluation, CorefEvaluation)
    else ["Scores", "Confusion matrix"]
)
left, right = st.columns(2)
section = left.segmented_control(
    "Section",
    sections,
    default="Scores",
    required=True,
    label_visibility="collapsed",
    **kept(f"section {sections[1]}"),
)
if section == "Scores":
    show_scores(evaluation)
else:
    system = right.selectbox(
        "System", evaluation.systems, label_visibility="collapsed", **kept(f"system {evaluation.systems}")
    )
    if isinstance(evaluation, OrdinalEvaluation):
        show_matrix(evaluation, system)
    else:
        (show_errors if section == "Errors" else show_documents)(evaluation, system)
