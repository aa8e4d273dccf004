"""Any coreference metric's working, from its record."""

from whyscore.core.blocks import Block, Formula, Paragraph
from whyscore.core.language import tr
from whyscore.core.metric import resolved
from whyscore.coref.letters import lettered
from whyscore.coref.own import fault_of
from whyscore.coref.result import Result
from whyscore.coref.score import CorefMetric, RatioScore, Score
from whyscore.coref.viewpoint import Viewpoint
from whyscore.explain.coref.formulas import ratio_formulas
from whyscore.explain.numbers import latex_result, latex_words


def working(result: Result, metric: CorefMetric, viewpoint: Viewpoint) -> list[Block]:
    return resolved(metric.working or _from_definition)(metric, result.score_of(metric), viewpoint)


def _from_definition(metric: CorefMetric, score: Score, viewpoint: Viewpoint) -> list[Block]:
    if isinstance(score, RatioScore):
        return [Paragraph(metric.meaning), *ratio_formulas(metric, score, viewpoint.letters)]
    if fault := fault_of(score):
        return list(map(Paragraph, dict.fromkeys([metric.meaning, fault])))
    formula = lettered(metric.latex, viewpoint.letters) or latex_words(tr("Score"))
    return [Paragraph(metric.meaning), Formula([formula, *latex_result(score.exact_value)])]
