"""The answer that each metric would teach a model to give, for one belief about gold."""

from collections.abc import Sequence

from whyscore.core.blocks import Block, Formula, Paragraph, Table
from whyscore.core.language import tr, translatable
from whyscore.core.wording import listed, quoted, sentences
from whyscore.explain.numbers import decimal, latex_words, percent
from whyscore.ordinal.belief import Belief

NO_BEST = translatable(
    "Some chance is on an empty class, where a right answer has no CIQ, so no answer is best."
)


def belief_reason(belief: Belief, names: Sequence[str]) -> str:
    if not belief.best:
        return tr(NO_BEST)
    rivals = {
        tr("the mode"): belief.mode,
        tr("the median"): belief.median,
        tr("the class nearest the mean"): belief.nearest_to_mean,
    }
    agreeing = [name for name, classes in rivals.items() if set(belief.best) <= set(classes)]
    best = listed([quoted(names[at]) for at in belief.best], 3, "or")
    found = tr(
        "Answering {answer} earns the most on average: {bits} bits.",
        answer=best,
        bits=decimal(belief.expected_ciq[belief.best[0]], 2),
    )
    if len(belief.best) > 1:
        return found
    if agreeing:
        return sentences(found, tr("It is also {answers}.", answers=listed(agreeing)))
    return sentences(found, tr("It is not the mode, the median or the class nearest the mean."))


def belief_working(belief: Belief, names: Sequence[str]) -> list[Block]:
    expected, chance = latex_words(tr("expected CIQ")), latex_words(tr("chance"))
    rows = [
        [name, str(belief.sizes[at]), percent(belief.chances[at]), decimal(belief.expected_ciq[at])]
        for at, name in enumerate(names)
    ]
    return [
        Paragraph(
            tr(
                "For each answer p, weigh the CIQ that it would earn against each gold class g by the chance "
                "of that class. Accuracy is best served by the mode, MAE by the median and MSE by the mean, "
                "whatever the sizes."
            )
        ),
        Formula([rf"{expected}(p) = \sum_g {chance}(g) \cdot \text{{CIQ}}(p, g)"]),
        Table(
            [tr("Answer"), tr("Size"), tr("Chance"), tr("Expected CIQ")],
            rows,
            {(at, 3) for at in belief.best},
        ),
        Paragraph(belief_reason(belief, names)),
    ]
