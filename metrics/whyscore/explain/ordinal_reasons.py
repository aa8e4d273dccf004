"""Why an ordinal score is what it is, or moved."""

from collections.abc import Sequence
from math import isnan

import numpy as np

from whyscore.core.arrays import difference
from whyscore.core.blocks import Reason
from whyscore.core.metric import resolved
from whyscore.core.wording import counted, quoted, shortened
from whyscore.explain.baselines import DEEDS, always, fails_to_beat
from whyscore.explain.numbers import brief, decimal, percent, went
from whyscore.ordinal.baselines import best_constant, shuffled
from whyscore.ordinal.closeness import CEM
from whyscore.ordinal.confusion import weighted_sum
from whyscore.ordinal.kendall import same_less_opposite, untied_pairs
from whyscore.ordinal.record import OrdinalMetric
from whyscore.ordinal.result import Result
from whyscore.ordinal.single import Prediction


def _named(name: str) -> str:
    return quoted(shortened(name, 18))


def _rise(now: float, before: float) -> float:
    return float(difference(now, before))


def _still_or_not(now: str, before: str) -> str:
    return f"{now}, as before" if now == before else f"{now}, not {before}"


def share_reason(now: Prediction, before: Prediction | None) -> Reason:
    if isnan(now.ciq):
        return Reason("CIQ is undefined: no item lies between prediction and gold.")
    share = f"{brief(now.between)} of {brief(now.total)} items ({percent(now.share)})"
    right = now.gold == now.predicted
    if right and (before is None or isnan(before.ciq)):
        return Reason(f"Even a right prediction counts ½ of its class, as if it sat in the middle: {share}.")
    if before is None or isnan(before.ciq):
        return Reason(
            f"{share} lie between prediction and gold. Only ½ of the predicted class counts, "
            "as if the prediction sat in its middle."
        )
    rise = _rise(now.ciq, before.ciq)
    than = f"a {'smaller' if rise > 0 else 'larger'} share than" if rise else "the same share as"
    lie = (
        f"a right prediction counts just ½ of its class, {share}"
        if right
        else f"{share} lie between prediction and gold"
    )
    return Reason(f"{went('CIQ', rise)}: {lie}, {than} before.")


def percentile_reason(now: Prediction) -> Reason:
    if now.gold == now.predicted:
        share = percent(now.sizes[now.gold] / now.total)
        return Reason(
            f"The prediction is right. Its class has {share} of the items; a rarer one would earn more."
        )
    edges = [decimal(100 * upto / now.total, 0) for upto in np.cumsum([0, *now.sizes]).tolist()]
    gold, predicted = (
        f"percentile {edges[at]}"
        if edges[at] == edges[at + 1]
        else f"percentiles {edges[at]} to {edges[at + 1]}"
        for at in (now.gold, now.predicted)
    )
    return Reason(f"An item from {gold} was placed in {predicted}.")


def charges_reason(
    now: Prediction, values: list[float], before: tuple[Prediction, list[float]] | None
) -> Reason:
    def charged(one: Prediction, numbers: list[float]) -> tuple[bool, float]:
        return one.gold == one.predicted, float(one.charges(numbers)["mae"][one.predicted])

    right, distance = charged(now, values)
    verdict = "right" if right else "wrong"
    if before is None:
        return Reason(
            f"Accuracy sees only “{verdict}”, and MAE a distance of {brief(distance)}. Neither looks at the sizes."
        )
    was_right, was = charged(*before)
    when = "still" if right == was_right else "now"
    accuracy = f"{went('Accuracy', right - was_right)}: it is {when} {verdict}."
    return Reason(
        f"{accuracy} {went('MAE', _rise(distance, was))}: the distance is {_still_or_not(brief(distance), brief(was))}."
    )


def _opening(metric: OrdinalMetric, now: Result, before: Result | None) -> tuple[str, Result | None]:
    """With an earlier score that is undefined, there is no move to tell."""
    if before is None or isnan(before[metric.key]):
        return metric.label, None
    return went(metric.label, _rise(now[metric.key], before[metric.key])), before


def cem_reason(metric: OrdinalMetric, now: Result, before: Result | None, names: Sequence[str]) -> Reason:
    """A mark is the (gold, predicted) of a cell whose count changed."""
    opening, before = _opening(metric, now, before)
    work = now.closeness
    if before is None:
        if not work.bits_lost.any():
            return Reason(f"{opening} loses nothing: every item is right.")
        gold, predicted = divmod(int(work.bits_lost.argmax()), len(work.bits_lost))
        cell = f"{_named(names[gold])} predicted as {_named(names[predicted])}"
        return Reason(
            f"{opening} loses most on {cell}: {percent(work.loss_share[gold, predicted])} of the bits lost."
        )
    old = before.closeness
    same_classes = work.table.shape == old.table.shape
    shift = now.confusion.counts - before.confusion.counts if same_classes else np.zeros((1, 1))
    marks = frozenset(map(tuple, np.argwhere(shift).tolist()))
    if (
        np.abs(shift).sum() == 2
        and not shift.sum(1).any()
        and np.array_equal(work.table, old.table, equal_nan=True)
    ):
        (gold, target), (_, source) = np.argwhere(shift > 0)[0], np.argwhere(shift < 0)[0]
        bits = _still_or_not(*(f"{decimal(work.table[gold, at], 2)} bits" for at in (target, source)))
        move = (
            f"an item of {_named(names[gold])} went from {_named(names[source])} to {_named(names[target])}"
        )
        return Reason(f"{opening}: {move}, and earns {bits}.", marks)
    bits = _still_or_not(
        *(
            f"{decimal(float(each.earned), 2)} of {decimal(float(each.possible), 2)} bits"
            for each in (work, old)
        )
    )
    return Reason(f"{opening}: the items earn {bits}.", marks)


def accuracy_reason(metric: OrdinalMetric, now: Result, before: Result | None, _: Sequence[str]) -> Reason:
    def fact(result: Result) -> str:
        return f"{brief(np.trace(result.confusion.counts))} of {brief(result.confusion.sizes.sum())} right"

    opening, before = _opening(metric, now, before)
    return Reason(f"{opening}: {_still_or_not(fact(now), fact(before)) if before else fact(now)}.")


def mae_reason(metric: OrdinalMetric, now: Result, before: Result | None, _: Sequence[str]) -> Reason:
    def total(result: Result) -> str:
        return brief(float(weighted_sum(result.confusion.counts, result.confusion.distances)))

    opening, before = _opening(metric, now, before)
    items = int(now.confusion.answered)
    if before and before.confusion.answered == items:
        return Reason(f"{opening}: the distances add up to {_still_or_not(total(now), total(before))}.")
    return Reason(f"{opening}: the distances add up to {total(now)} over {counted(items, 'item')}.")


def kendall_reason(metric: OrdinalMetric, now: Result, before: Result | None, _: Sequence[str]) -> Reason:
    def net(result: Result) -> str:
        return brief(float(same_less_opposite(result.confusion))).replace("-", "−")

    opening, before = _opening(metric, now, before)
    if before:
        rise = _rise(now[metric.key], before[metric.key])
        net_rise = same_less_opposite(now.confusion) - same_less_opposite(before.confusion)
        if np.sign(rise) == np.sign(net_rise):
            return Reason(
                f"{opening}: pairs in order, less those reversed: {_still_or_not(net(now), net(before))}."
            )
        # Then it was the divisor that decided.
        side = (
            "predicted"
            if untied_pairs(now.confusion.predicted) != untied_pairs(before.confusion.predicted)
            else "gold"
        )
        untied = _still_or_not(
            *(brief(float(untied_pairs(getattr(each.confusion, side)))) for each in (now, before))
        )
        return Reason(
            f"{opening}: pairs that {'gold' if side == 'gold' else 'the system'} tells apart: {untied}."
        )
    return Reason(f"{opening}: pairs in order, less those reversed: {net(now)}.")


def baseline_reason(now: Result, names: Sequence[str], system: str = "This system") -> Reason:
    if isnan(now.cem):
        return Reason("CEM is undefined here, so there is nothing to compare.")
    score, answer = best_constant(now.confusion, CEM)
    deeds = {
        DEEDS["constant"] if answer is None else always(names[answer]): score,
        DEEDS["shuffled"]: shuffled(now.confusion, CEM),
    }
    if unbeaten := [deed for deed, baseline in deeds.items() if fails_to_beat(CEM, now.cem, baseline)]:
        return Reason(f"{system} does not beat {', nor '.join(unbeaten)}.")
    return Reason(f"{system} beats every constant answer, and its own predictions shuffled.")


def reason_for(
    metric: OrdinalMetric, now: Result, before: Result | None, names: Sequence[str]
) -> Reason | None:
    if cause := now.why_undefined(metric.key):
        return Reason(f"{metric.label} is undefined: {cause}.")
    return resolved(metric.reason)(metric, now, before, names) if metric.reason else None
