"""The working of CIQ and CEM with the numbers in it, and what each rival measures."""

from collections.abc import Sequence
from math import isnan

import numpy as np

from whyscore.core.blocks import Block, Formula, Paragraph, Table
from whyscore.core.language import tr, translatable
from whyscore.core.metric import resolved
from whyscore.core.wording import quoted, sentences, undefined_because
from whyscore.explain.numbers import brief, decimal, latex_words, percent
from whyscore.ordinal.baselines import best_constant, shuffled
from whyscore.ordinal.catalogue import CATALOGUE
from whyscore.ordinal.record import OrdinalMetric
from whyscore.ordinal.result import Result
from whyscore.ordinal.scales import MAPS, Sides, map_name, under_each_map
from whyscore.ordinal.single import Prediction

NO_MASS = translatable(
    "CIQ is undefined where no item lies between, as when an empty class is both gold and predicted."
)


def sum_text(one: Prediction) -> str:
    """
    >>> sum_text(Prediction([7, 105, 193, 90, 7], gold=1, predicted=3))
    '90/2 + 193 + 105'
    """
    whole = [one.sizes[index] for index in one.whole_classes]
    return " + ".join(
        [f"{one.sizes[one.predicted]}/2", *map(str, whole if len(whole) <= 4 else [sum(whole)])]
    )


def _equals(value: float, unit: str = "") -> str:
    if isnan(value):
        return r"\quad " + latex_words(tr("is undefined"))
    return rf"\approx {decimal(value).replace('−', '-')}" + (rf"\ {latex_words(unit)}" if unit else "")


def ciq_working(one: Prediction, names: Sequence[str]) -> list[Block]:
    total = sum(one.sizes)
    between, everything = latex_words(tr("items between")), latex_words(tr("all items"))
    rows = [
        [
            name,
            str(one.sizes[index]),
            decimal(one.closeness.table[one.gold, index]),
            decimal(one.closeness.item_loss[one.gold, index]),
        ]
        for index, name in enumerate(names)
    ]
    return [
        Paragraph(
            tr(
                "Gold is {gold}, and the prediction is {predicted}. Count half of the predicted class, and "
                "then every class on the way to the gold, the gold included.",
                gold=names[one.gold],
                predicted=names[one.predicted],
            )
        ),
        Formula(
            [
                rf"\text{{CIQ}} = -\log_2 \frac{{{between}}}{{{everything}}}",
                rf"= -\log_2 \frac{{{sum_text(one)}}}{{{total}}}",
                _equals(one.ciq, tr("bits")),
            ]
        ),
        Formula(
            [
                latex_words(tr("A correct answer:") + " ")
                + rf" -\log_2 \frac{{{one.sizes[one.gold]}/2}}{{{total}}}",
                _equals(one.correct, tr("bits")),
            ]
        ),
        Table([tr("If predicted as"), tr("Size"), "CIQ", tr("Bits lost")], rows, {(one.predicted, 2)}),
        *([Paragraph(tr(NO_MASS))] if isnan(one.correct) else []),
    ]


def charge_name(metric: str) -> str:
    """Accuracy's charge is 1 for an error, which under its own name would read as the reverse."""
    return tr("Wrong?") if metric == "accuracy" else CATALOGUE[metric].name


def charges_working(one: Prediction, values: list[float], names: Sequence[str]) -> list[Block]:
    charges = one.charges(values)
    rows = [
        [
            name,
            *(brief(costs[index]) for costs in charges.values()),
            decimal(one.closeness.item_loss[one.gold, index]),
        ]
        for index, name in enumerate(names)
    ]
    return [
        Paragraph(
            tr(
                "Accuracy charges 1 for any error, MAE the distance between the classes' numbers, and MSE its"
                " square. None of them looks at the class sizes. The bits that CIQ loses depend on nothing "
                "else."
            )
        ),
        Table([tr("If predicted as"), *map(charge_name, charges), tr("Bits lost")], rows),
    ]


def table_working(result: Result, names: Sequence[str]) -> list[Block]:
    table = result.closeness.table
    return [
        Paragraph(
            tr(
                "CIQ in bits, for each gold class (rows) and predicted class (columns). Only the predicted "
                "class is halved, so an error and its reverse differ unless the two classes are the same "
                "size."
            )
        ),
        Table(
            [tr("Gold"), *names], [[name, *map(decimal, row)] for name, row in zip(names, table, strict=True)]
        ),
        *([Paragraph(tr(NO_MASS))] if np.isnan(table).any() else []),
    ]


def cem_working(metric: OrdinalMetric, result: Result, names: Sequence[str]) -> list[Block]:
    work, counts = result.closeness, result.confusion.counts
    rows = [
        [
            names[g],
            names[p],
            brief(counts[g, p]),
            decimal(work.table[g, p]),
            decimal(work.item_share[g, p], 4),
            percent(work.loss_share[g, p]),
        ]
        for g, p in np.argwhere(counts).tolist()
    ]
    steps = [rf"\text{{{metric.name}}} = {metric.latex}"]
    if not isnan(result.cem):
        steps.append(rf"\approx \frac{{{decimal(float(work.earned))}}}{{{decimal(float(work.possible))}}}")
    source = (
        tr("Class sizes come from the gold.")
        if result.confusion.reference is None
        else tr("Class sizes come from the reference set.")
    )
    return [
        Paragraph(sentences(metric.meaning, source)),
        Formula([*steps, _equals(result.cem)]),
        *_undefined(result, metric),
        _baselines(result, metric, names),
        Table(
            [
                tr("Gold"),
                tr("Predicted"),
                tr("Items"),
                tr("CIQ each"),
                tr("Each adds to CEM"),
                tr("Share of loss"),
            ],
            rows,
        ),
    ]


def maps_working(result: Result, sides: Sides, metrics: Sequence[str]) -> list[Block]:
    mapped = [Result(result.confusion.without_reference()), *under_each_map(result.confusion, sides).values()]
    kinds = {
        "bijection": tr("bijection"),
        "increasing": tr("increasing"),
        "linear": tr("linear"),
        "scaling": tr("scaling"),
    }
    what = (
        tr("Gold and predictions are given new numbers.")
        if sides == "both"
        else tr("Only the predictions are given new numbers.")
    )
    return [
        Paragraph(sentences(what, tr("A score that stays here may still change for another system."))),
        Table(
            ["", tr("As it is"), *(f"{kinds[kind]}: {map_name(kind)}" for kind in MAPS)],
            [[CATALOGUE[name].name, *(decimal(each[name]) for each in mapped)] for name in metrics],
        ),
    ]


def working(result: Result, metric: OrdinalMetric, names: Sequence[str]) -> list[Block]:
    """Any metric's working, from its record."""
    return resolved(metric.working or _from_definition)(metric, result, names)


def _from_definition(metric: OrdinalMetric, result: Result, names: Sequence[str]) -> list[Block]:
    symbols = (
        tr("Here g is an item's gold, p its prediction and N the number of items.") if metric.formula else ""
    )
    return [
        Paragraph(sentences(metric.meaning, symbols)),
        Formula([metric.latex or latex_words(tr("Score")), _equals(result[metric])]),
        *_undefined(result, metric),
        _baselines(result, metric, names),
    ]


def _undefined(result: Result, metric: OrdinalMetric) -> list[Block]:
    reason = result.why_undefined(metric)
    return [Paragraph(undefined_because(metric.name, reason))] if reason else []


def _baselines(result: Result, metric: OrdinalMetric, names: Sequence[str]) -> Paragraph:
    score, answer = best_constant(result.confusion, metric)
    constant = (
        tr("For any constant answer it is {score}.", score=decimal(score))
        if answer is None
        else tr(
            "For the best constant answer, {name}, it is {score}.",
            name=quoted(names[answer]),
            score=decimal(score),
        )
    )
    dealt = decimal(shuffled(result.confusion, metric))
    return Paragraph(
        sentences(constant, tr("For these predictions shuffled, it is on average {score}.", score=dealt))
    )
