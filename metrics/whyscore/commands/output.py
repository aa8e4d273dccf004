"""What the two scoring commands print."""

import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from whyscore.analysis.bootstrap import compare
from whyscore.analysis.evaluation import Evaluation
from whyscore.core.blocks import Block, Heading, Paragraph
from whyscore.core.errors import InputError
from whyscore.explain.latex import to_latex
from whyscore.explain.report import Report
from whyscore.explain.text import to_text

Losses = Callable[[str], tuple[list[Block], dict[str, Any]]]
_RESAMPLES = range(100, 100_001)


def print_report(evaluation: Evaluation, arguments: Namespace, losses: Losses) -> None:
    """`losses` gives a system's tables and JSON fields for --errors."""
    resamples, seed = arguments.resamples, arguments.seed
    if (resamples and resamples not in _RESAMPLES) or seed < 0:
        raise InputError(
            f"--resamples must be 0, or from {_RESAMPLES[0]} to {_RESAMPLES[-1]:,}, and --seed 0 or more."
        )
    if arguments.csv and arguments.errors:
        raise InputError("--csv holds only scores. Use --errors with the table, --json or --latex.")
    report = Report.with_intervals(evaluation, resamples, seed)
    if report.can_compare:
        first, *others = evaluation.systems
        report = replace(
            report, comparisons=[compare(evaluation, first, other, resamples, seed) for other in others]
        )
    details = {name: losses(name) for name in evaluation.systems if arguments.errors}
    if arguments.json:
        print(report.as_json({name: fields for name, (_, fields) in details.items()}))
        return
    blocks = [*report.score_blocks(), *report.comparison_blocks()]
    for name, (tables, _) in details.items():
        blocks += [Heading(f"Where {name} loses"), *tables]
    if arguments.csv:
        print(report.as_csv(), end="")
    elif arguments.latex:
        print(to_latex(blocks), end="")
    else:
        print(to_text([Paragraph(f"{evaluation.format}\n{evaluation.size}"), *blocks]))
    for warning in evaluation.warnings:
        print(f"warning: {warning}", file=sys.stderr)
