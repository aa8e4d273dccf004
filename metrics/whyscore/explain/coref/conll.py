"""The CoNLL score's working."""

from whyscore.core.blocks import Block, Formula, Paragraph
from whyscore.coref.conll import MeanF1
from whyscore.coref.score import CorefMetric
from whyscore.coref.viewpoint import Viewpoint
from whyscore.explain.coref.formulas import latex_sum
from whyscore.explain.numbers import latex_fraction, latex_result


def conll_working(metric: CorefMetric, mean: MeanF1, _: Viewpoint) -> list[Block]:
    terms = latex_sum([latex_fraction(part.exact_value) for part in mean.parts])
    return [
        Paragraph(metric.meaning),
        Formula(
            [
                rf"\text{{{metric.name}}} = \frac{{{terms}}}{{{len(mean.parts)}}}",
                *latex_result(mean.exact_value),
            ]
        ),
    ]
