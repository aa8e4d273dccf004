"""The numbers of a coreference result that a lesson can name. docs/lessons.md lists them."""

from whyscore import coref
from whyscore.core.wording import quoted
from whyscore.coref.catalogue import CATALOGUE
from whyscore.coref.ceaf import Ceaf
from whyscore.coref.score import RatioScore, RecallAndPrecision
from whyscore.labs.scene import Number

_SIDES = {"gold": "gold", "system": "the system"}
_COUNTS = {
    "clusters": "the number of clusters in {side}",
    "mentions": "the number of mentions in {side}",
    "singletons": "the number of mentions left alone by {side}",
}
_MEASURES = {
    "f1": "{label} F1",
    "greedy": "the total of a greedy {label} alignment",
    "ties": "the sign of a tie for {label}'s best alignment (1 if there is one)",
    "coreferent.f1": "{label}'s F1 for pairs that belong together",
    "non_coreferent.f1": "{label}'s F1 for pairs that belong apart",
}


def quantities_of(result: coref.Result) -> dict[str, Number]:
    found: dict[str, Number] = {}
    for key in CATALOGUE:
        score = result.score_of(key)
        found[f"{key}.{score.measure}"] = score.exact_value
        if isinstance(score, RecallAndPrecision):
            found |= {f"{key}.recall": score.exact.recall, f"{key}.precision": score.exact.precision}
        for direction, ratio in score.ratios.items() if isinstance(score, RatioScore) else ():
            top = ratio.numerator
            found[f"{key}.{direction}.top"] = int(top) if top.denominator == 1 else top
            found[f"{key}.{direction}.bottom"] = ratio.denominator
        if isinstance(score, Ceaf):
            alignment = score.working()
            found[f"{key}.greedy"] = alignment.total(alignment.greedy())
            found[f"{key}.ties"] = int(alignment.tie() is not None)
    found["blanc.coreferent.f1"], found["blanc.non_coreferent.f1"] = (
        half.exact.f1 for half in result.blanc.halves
    )
    for name, side in (("gold", result.overlap.own), ("system", result.overlap.other)):
        found[f"{name}.clusters"] = len(side.clusters)
        found[f"{name}.mentions"] = int(side.sizes.sum())
        found[f"{name}.singletons"] = int((side.sizes == 1).sum())
    return found


def described(name: str, mentions: list[str]) -> str:
    """
    >>> described("b3.recall.2", ["Ann", "she"]), described("system.singletons", [])
    ('the B³ recall of “she”', 'the number of mentions left alone by the system')
    """
    key, _, measure = name.partition(".")
    if key in _SIDES:
        return _COUNTS[measure].format(side=_SIDES[key])
    label = CATALOGUE[key].label if key in CATALOGUE else "pair"
    direction, _, detail = measure.partition(".")
    if detail.isdecimal():
        return f"the {label} {direction} of {quoted(mentions[int(detail) - 1])}"
    if detail in ("top", "bottom"):
        return f"the {detail} of {label} {direction}'s fraction"
    return _MEASURES.get(measure, "{label} {measure}").format(label=label, measure=measure)
