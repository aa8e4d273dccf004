"""The one glossary: its file, and an entry for each metric."""

import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Any

from whyscore.core.language import Translate, tr_in
from whyscore.core.metric import Metric
from whyscore.core.paths import ASSETS
from whyscore.labs.messages import Term


@cache
def _entries() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "glossary.toml").read_text(encoding="utf-8"))


def glossary(metrics: Iterable[Metric], translate: Translate = tr_in) -> list[Term]:
    named: list[Term] = [
        {"id": metric.key, "words": [metric.name], "meaning": metric.glossary_entry} for metric in metrics
    ]
    terms: list[Term] = [
        {
            "id": key,
            "words": translate("forms of a term, with commas", ", ".join(entry["words"])).split(", "),
            "meaning": translate("glossary", entry["meaning"]),
        }
        for key, entry in _entries().items()
    ]
    return named + terms
