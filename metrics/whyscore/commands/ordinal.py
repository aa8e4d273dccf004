"""`whyscore ordinal`: score ordinal predictions."""

from argparse import Namespace
from typing import Any

from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.commands.output import print_report
from whyscore.commands.own import own_metrics
from whyscore.core.blocks import Block
from whyscore.core.wording import quoted
from whyscore.explain.costliest_cells import cell_table, costliest_cells
from whyscore.explain.notation import Notation
from whyscore.formats.ordinal.choices import Choices, split_labels
from whyscore.formats.ratings import read_ratings
from whyscore.formats.source import open_file
from whyscore.ordinal.record import OrdinalMetric


def run(arguments: Namespace) -> None:
    own = own_metrics(arguments.metrics, OrdinalMetric, "ordinal")
    gold, *files = map(open_file, [arguments.gold, *arguments.systems])
    evaluation = OrdinalEvaluation(read_ratings(gold, files, _choices(arguments)), own)
    if len(columns := list(dict.fromkeys(arguments.gold_column))) > 1:
        evaluation.warnings.append(
            f"--gold-column is given more than once, and only the last, {quoted(arguments.gold_column[-1])}, is used. "
            f"To score against each, use --raters {','.join(columns)}."
        )

    def losses(system: str, _: Notation) -> tuple[list[Block], dict[str, Any]]:
        cells = costliest_cells(evaluation, system)
        return [cell_table(cells)], {"costliest_cells": cells}

    print_report(evaluation, arguments, losses)


def _choices(arguments: Namespace) -> Choices:
    return Choices(
        gold_column=arguments.gold_column[-1] if arguments.gold_column else None,
        system_columns=tuple(arguments.system_column),
        id_column=arguments.id_column,
        topic_column=arguments.topic_column,
        labels=split_labels(arguments.labels),
        round=arguments.round,
        header=arguments.header,
        matrix=arguments.matrix,
        transpose=arguments.transpose,
        sheet=arguments.sheet,
        missing=tuple(arguments.missing),
        raters=split_labels(arguments.raters),
    )
