"""The table of scores, the paired test, and the downloads."""

from dataclasses import replace

import streamlit as st

from pages.parts.memo import remembered
from pages.parts.safe_text import show_blocks
from whyscore.analysis.bootstrap import compare
from whyscore.analysis.evaluation import Evaluation
from whyscore.explain.latex import to_latex
from whyscore.explain.report import Report


def show_scores(evaluation: Evaluation) -> None:
    table = st.empty()
    # The scores are known already, and need not wait for their intervals.
    with table:
        show_blocks(Report(evaluation, 0).score_blocks()[:1])
    report = remembered(
        "report",
        evaluation,
        lambda progress: Report.with_intervals(evaluation, progress=progress),
        "Resampling",
    )
    with table:
        show_blocks(report.score_blocks())
    downloads = st.container(horizontal=True)
    if report.can_compare:
        left, right = st.columns([1, 3])
        first = left.selectbox("Compare", evaluation.systems)
        second = left.selectbox("with", [name for name in evaluation.systems if name != first])
        comparison = remembered(
            "comparison",
            (evaluation, first, second),
            lambda progress: compare(evaluation, first, second, None, report.seed, progress),
            "Resampling",
            keep=8,
        )
        report = replace(report, comparisons=[comparison])
        with right:
            show_blocks(report.comparison_blocks())
    files = {
        # Excel needs the mark to read UTF-8.
        "CSV": ("scores.csv", "\ufeff" + report.as_csv()),
        "JSON": ("scores.json", report.as_json()),
        "LaTeX": ("scores.tex", to_latex([*report.score_blocks(), *report.comparison_blocks()])),
    }
    for label, (name, text) in files.items():
        downloads.download_button(f"Download {label}", text, name, on_click="ignore")
