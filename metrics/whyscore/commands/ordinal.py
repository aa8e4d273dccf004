"""`whyscore ordinal`: score ordinal predictions."""

from argparse import Namespace
from typing import Any

from whyscore.analysis.ordinal import OrdinalEvaluation
from whyscore.commands.output import print_report
from whyscore.core.blocks import Block
from whyscore.explain.costliest_cells import cell_table, costliest_cells
from whyscore.formats.ordinal.choices import Choices, split_labels
from whyscore.formats.ratings import read_ratings
from whyscore.formats.source import open_file


def run(arguments: Namespace) -> None:
    gold, *files = map(open_file, [arguments.gold, *arguments.systems])
    evaluation = OrdinalEvaluation(read_ratings(gold, files, _choices(arguments)))

    def losses(system: str) -> tuple[list[Block], dict[str, Any]]:
        cells = costliest_cells(evaluation, system)
        return [cell_table(cells)], {"costliest_cells": cells}

    print_report(evaluation, arguments, losses)


def _choices(arguments: Namespace) -> Choices:
    return Choices(
        gold_column=arguments.gold_column,
        system_columns=tuple(arguments.system_column),
        id_column=arguments.id_column,
        topic_column=arguments.topic_column,
        labels=split_labels(arguments.labels),
        round=arguments.round,
        header=arguments.header,
        matrix=arguments.matrix,
        transpose=arguments.transpose,
        sheet=arguments.sheet,
    )
