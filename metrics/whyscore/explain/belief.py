"""The answer that each metric would teach a model to give, for one belief about gold."""

from collections.abc import Sequence

from whyscore.core.blocks import Block, Formula, Paragraph, Table
from whyscore.core.wording import listed, quoted
from whyscore.explain.numbers import decimal, percent
from whyscore.ordinal.belief import Belief

NO_BEST = "Some chance is on an empty class, where a right answer has no CIQ, so no answer is best."


def belief_reason(belief: Belief, names: Sequence[str]) -> str:
    if not belief.best:
        return NO_BEST
    rivals = {
        "the mode": belief.mode,
        "the median": belief.median,
        "the class nearest the mean": belief.nearest_to_mean,
    }
    agreeing = [name for name, classes in rivals.items() if set(belief.best) <= set(classes)]
    best = listed([quoted(names[at]) for at in belief.best], 3, "or")
    found = (
        f"Answering {best} earns the most on average: {decimal(belief.expected_ciq[belief.best[0]], 2)} bits."
    )
    if len(belief.best) > 1:
        return found
    return f"{found} It is " + (
        f"also {listed(agreeing)}." if agreeing else "not the mode, the median or the class nearest the mean."
    )


def belief_working(belief: Belief, names: Sequence[str]) -> list[Block]:
    rows = [
        [name, str(belief.sizes[at]), percent(belief.chances[at]), decimal(belief.expected_ciq[at])]
        for at, name in enumerate(names)
    ]
    return [
        Paragraph(
            "For each answer p, weigh the CIQ that it would earn against each gold class g by the chance of that "
            "class. Accuracy is best served by the mode, MAE by the median and MSE by the mean, whatever the sizes."
        ),
        Formula([r"\text{expected CIQ}(p) = \sum_g \text{chance}(g) \cdot \text{CIQ}(p, g)"]),
        Table(["Answer", "Size", "Chance", "Expected CIQ"], rows, {(at, 3) for at in belief.best}),
        Paragraph(belief_reason(belief, names)),
    ]
