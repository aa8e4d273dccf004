"""The table of scores, the paired test, and the downloads."""

from dataclasses import dataclass, replace

from whyscore.analysis.bootstrap import compare
from whyscore.core.blocks import Block
from whyscore.core.progress import OnProgress
from whyscore.explain.latex import to_latex
from whyscore.explain.report import Report


@dataclass(frozen=True)
class ScoreSheet:
    scores: list[Block]
    can_compare: bool
    comparison: list[Block]
    downloads: dict[str, tuple[str, str]]
    """{format: (file name, text)}."""


def score_sheet(report: Report) -> ScoreSheet:
    scores, comparison = report.score_blocks(), report.comparison_blocks()
    downloads = {
        # Excel needs the mark to read UTF-8.
        "CSV": ("scores.csv", "\ufeff" + report.as_csv()),
        "JSON": ("scores.json", report.as_json()),
        "LaTeX": ("scores.tex", to_latex([*scores, *comparison])),
    }
    return ScoreSheet(scores, report.can_compare, comparison, downloads)


def compared_sheet(report: Report, first: str, second: str, progress: OnProgress) -> ScoreSheet:
    comparison = compare(report.evaluation, first, second, None, report.seed, progress)
    return score_sheet(replace(report, comparisons=[comparison]))
