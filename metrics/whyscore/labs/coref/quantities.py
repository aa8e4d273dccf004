"""The numbers of a coreference result that a lesson can name. docs/lessons.md lists them."""

from whyscore import coref
from whyscore.coref.catalogue import CATALOGUE
from whyscore.coref.ceaf import Ceaf
from whyscore.coref.score import RatioScore, RecallAndPrecision
from whyscore.labs.scene import Number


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
        found |= {f"{name}.clusters": len(side.clusters), f"{name}.mentions": int(side.sizes.sum())}
    return found
