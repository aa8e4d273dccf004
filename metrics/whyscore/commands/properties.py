"""`whyscore properties`: the table of metrics against properties."""

import json
from argparse import Namespace
from dataclasses import asdict
from typing import Any

from whyscore import coref, intuition, ordinal
from whyscore.commands.streams import print_blocks
from whyscore.core.blocks import Paragraph, Table


def run(arguments: Namespace) -> None:
    if arguments.coref:
        table = intuition.coref_constraints()
    else:
        table = intuition.ordinal_properties(empty_classes=arguments.empty_classes)
    if arguments.json:
        cells = {
            metric: {name: _as_json(outcome) for name, outcome in row.items()}
            for metric, row in table.items()
        }
        print(json.dumps(cells, indent=2))
        return
    labels = coref.METRICS | ordinal.METRICS
    rows = [[labels[metric], *map(_as_text, row.values())] for metric, row in table.items()]
    unrefuted = [outcome for row in table.values() for outcome in row.values() if not outcome.counterexample]
    reach = min(unrefuted, key=lambda outcome: outcome.exhaustive_to)
    legend = (
        f"✗: a counterexample, which --json gives. ✓: none in that many cases, exhaustive up to {reach.exhaustive_to} "
        f"{reach.unit}s among cases {reach.scope}, and random beyond."
    )
    print_blocks([Table(["", *next(iter(table.values()))], rows), Paragraph(legend)])


def _as_text(outcome: intuition.Outcome) -> str:
    case = outcome.counterexample
    return f"✗ {case.size} {outcome.unit}s" if case else f"✓ {outcome.cases:,} cases"


def _as_json(outcome: intuition.Outcome) -> dict[str, Any]:
    case = outcome.counterexample
    return {
        "counterexample": case and asdict(case),
        "cases": outcome.cases,
        "exhaustive_to": outcome.exhaustive_to,
        "smallest": outcome.smallest,
    }
