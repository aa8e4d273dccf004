"""What the two scoring commands print."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from whyscore.analysis.bootstrap import compare
from whyscore.analysis.evaluation import Evaluation
from whyscore.commands.streams import print_blocks, print_file, print_messages
from whyscore.core.blocks import Block, Heading, Paragraph
from whyscore.core.errors import InputError
from whyscore.explain.latex import to_latex
from whyscore.explain.report import Report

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
        print_file(report.as_csv())
    elif arguments.latex:
        print_file(to_latex(blocks))
    else:
        print_blocks([Paragraph(f"{evaluation.format}\n{evaluation.size}"), *blocks])
    print_messages([f"warning: {warning}" for warning in evaluation.warnings])
