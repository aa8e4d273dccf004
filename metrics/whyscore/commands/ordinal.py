"""`whyscore ordinal`: score ordinal predictions."""

import csv
import json
import math
import sys
from argparse import Namespace

import numpy as np

from whyscore.formats.ratings import Choices, Ratings, read_ratings
from whyscore.formats.source import open_file
from whyscore.ordinal import METRICS, Result
from whyscore.wording import counted


def run(arguments: Namespace) -> None:
    gold, *files = map(open_file, [arguments.gold, *arguments.systems])
    ratings = read_ratings(gold, files, _choices(arguments))
    results = {name: Result(ratings.confusion(name)) for name in ratings.systems}
    scores = {name: _scores(ratings, name, result) for name, result in results.items()}
    if arguments.json:
        systems = [
            {"name": name, "metrics": {key: None if math.isnan(v) else v for key, v in values.items()}}
            for name, values in scores.items()
        ]
        body = {"metrics": systems[0]["metrics"]} if len(systems) == 1 else {"systems": systems}
        print(json.dumps({**body, "warnings": ratings.warnings}, indent=2))
        return
    print(ratings.format)
    print(f"{counted(len(ratings.gold), 'item')}, {counted(len(ratings.labels), 'class', 'classes')}")
    for name, values in scores.items():
        print(f"\n{name}")
        for metric, value in values.items():
            shown = (
                f"undefined: {results[name].why_undefined(metric)}" if math.isnan(value) else f"{value:9.4f}"
            )
            print(f"  {METRICS.get(metric, 'CEM, pooled'):14}{shown}")
    for warning in ratings.warnings:
        print(f"warning: {warning}", file=sys.stderr)


def _choices(arguments: Namespace) -> Choices:
    labels = next(csv.reader([" ".join(arguments.labels.split())], skipinitialspace=True))
    return Choices(
        gold_column=arguments.gold_column,
        system_columns=tuple(arguments.system_column),
        id_column=arguments.id_column,
        topic_column=arguments.topic_column,
        labels=tuple(label.strip() for label in labels),
        round=arguments.round,
        header=arguments.header,
        matrix=arguments.matrix,
        transpose=arguments.transpose,
        sheet=arguments.sheet,
    )


def _scores(ratings: Ratings, name: str, pooled: Result) -> dict[str, float]:
    scores = pooled.as_dict()
    if ratings.topics is None:
        return scores
    by_topic = np.concatenate([Result(stack).cem for stack in ratings.topic_confusions(name)])
    return {"cem": float(by_topic.mean()), "cem_pooled": scores.pop("cem"), **scores}
