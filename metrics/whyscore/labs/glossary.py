"""The one glossary: its file, and an entry for each metric."""

import tomllib
from collections.abc import Iterable
from functools import cache

from whyscore.core.metric import Metric
from whyscore.core.paths import ASSETS
from whyscore.labs.messages import Term


@cache
def _terms() -> list[Term]:
    entries = tomllib.loads((ASSETS / "glossary.toml").read_text(encoding="utf-8"))
    return [{"words": entry["words"], "meaning": entry["meaning"]} for entry in entries.values()]


def glossary(metrics: Iterable[Metric]) -> list[Term]:
    named: list[Term] = [
        {"words": [metric.label], "meaning": f"{metric.full_name}. {metric.meaning}"} for metric in metrics
    ]
    return [*named, *_terms()]
