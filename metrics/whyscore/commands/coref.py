"""`whyscore coref`: score coreference files."""

import json
import sys
from argparse import Namespace

from whyscore import coref
from whyscore.formats.corpus import read_documents
from whyscore.formats.pairing import pair_documents
from whyscore.formats.source import open_file
from whyscore.wording import counted


def run(arguments: Namespace) -> None:
    warnings: list[str] = []
    gold = read_documents(open_file(arguments.gold), warnings)
    results = {}
    for path in arguments.systems:
        system = read_documents(open_file(path), warnings)
        pairs = pair_documents(gold, system, warnings, arguments.ignore_words)
        results[path] = coref.score_corpus(
            [(ours.clusters, theirs.clusters) for ours, theirs in pairs],
            drop_singletons=arguments.drop_singletons,
        )
    if arguments.json:
        systems = [{"name": name, "metrics": result.as_dict()} for name, result in results.items()]
        body = {"metrics": systems[0]["metrics"]} if len(systems) == 1 else {"systems": systems}
        print(json.dumps({**body, "warnings": warnings}, indent=2))
        return
    for name, result in results.items():
        print(f"{name}: {counted(len(gold), 'document')}\n{'':8}{'recall':>10}{'precision':>11}{'F1':>9}")
        for metric, values in result.as_dict().items():
            cells = [f"{values[key]:.4f}" if key in values else "" for key in ("recall", "precision", "f1")]
            print(f"{coref.METRICS[metric]:8}{cells[0]:>10}{cells[1]:>11}{cells[2]:>9}")
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
