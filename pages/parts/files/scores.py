"""The table of scores, the paired test, and the downloads."""

import streamlit as st

from pages.parts.files.reading import Scored
from pages.parts.memo import remembered
from pages.parts.safe_text import show_blocks
from whyscore.explain.report import Report
from whyscore.readouts.scores import compared_sheet, score_sheet
from whyscore.workers.job import job


def show_scores(scored: Scored) -> None:
    table = st.empty()
    # The scores are known already, and need not wait for their intervals.
    with table:
        show_blocks([scored.overview.scores])
    report = job("Resampling", Report.with_intervals, scored.evaluation)
    sheet = remembered(job("Resampling", score_sheet, report))
    with table:
        show_blocks(sheet.scores)
    downloads = st.container(horizontal=True)
    if sheet.can_compare:
        systems = scored.overview.systems
        left, right = st.columns([1, 3])
        first = left.selectbox("Compare", systems)
        second = left.selectbox("with", [name for name in systems if name != first])
        sheet = remembered(job("Resampling", compared_sheet, report, first, second))
        with right:
            show_blocks(sheet.comparison)
    for label, (name, text) in sheet.downloads.items():
        downloads.download_button(f"Download {label}", text, name, on_click="ignore")
