"""The working of CIQ and CEM with the numbers in it, and what each rival measures."""

from collections.abc import Sequence
from math import isnan

import numpy as np

from whyscore.explain.blocks import Block, Formula, Paragraph, Table
from whyscore.explain.numbers import brief, decimal, percent
from whyscore.ordinal.result import METRICS, Result
from whyscore.ordinal.scales import MAPS, Sides, under_each_map
from whyscore.ordinal.single import Prediction

NO_MASS = "CIQ is undefined where no item lies between, as when an empty class is both gold and predicted."

_RIVALS = {
    "accuracy": ("The share of items that are exactly right. It ignores order.", r"\frac{\text{correct}}{N}"),
    "macro_f1": (
        "The mean F1 of the classes that gold or the system uses. It ignores order.",
        r"\text{mean}_c \frac{2 \cdot \text{correct}_c}{\text{gold}_c + \text{predicted}_c}",
    ),
    "mae": ("The mean distance between the classes' numbers. Lower is better.", r"\frac{\sum |p - g|}{N}"),
    "macro_mae": (
        "The MAE within each gold class, averaged over those classes. Lower is better.",
        r"\text{mean}_c \frac{\sum_{g = c} |p - g|}{n_c}",
    ),
    "mse": (
        "The mean squared distance between the classes' numbers. Lower is better.",
        r"\frac{\sum (p - g)^2}{N}",
    ),
    "kendall_a": (
        "Pairs of items in the same order on both sides (C), less those in the opposite order (D), over all "
        "pairs. Tied pairs earn nothing, so with ties even a perfect system is below 1.",
        r"\frac{C - D}{N(N - 1)/2}",
    ),
    "kendall_b": (
        "Pairs in the same order on both sides (C), less those in the opposite order (D), over the pairs that "
        "are not tied. It does not ask whether any label is right.",
        r"\frac{C - D}{\sqrt{\text{untied}_g \cdot \text{untied}_p}}",
    ),
    "spearman": (
        "The correlation of the ranks. It does not ask whether any label is right.",
        r"r(\text{rank}(g), \text{rank}(p))",
    ),
    "pearson": ("The correlation of the classes' numbers.", r"\frac{\text{cov}(g, p)}{\sigma_g \sigma_p}"),
    "mi": (
        "How many bits the prediction tells about the gold. It ignores order, and which class is which.",
        r"\sum_{g,p} P(g,p) \log_2 \frac{P(g,p)}{P(g) P(p)}",
    ),
    "kappa_linear": (
        "How much less the mean distance is than if predictions were shuffled among the items.",
        r"1 - \frac{\text{MAE}}{\text{MAE by chance}}",
    ),
    "kappa_quadratic": (
        "How much less the mean squared distance is than if predictions were shuffled among the items.",
        r"1 - \frac{\text{MSE}}{\text{MSE by chance}}",
    ),
}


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
        return r"\quad \text{is undefined}"
    return rf"\approx {decimal(value).replace('−', '-')}" + (rf"\ \text{{{unit}}}" if unit else "")


def ciq_working(one: Prediction, names: Sequence[str]) -> list[Block]:
    total = sum(one.sizes)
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
            f"Gold is {names[one.gold]}, and the prediction is {names[one.predicted]}. Count half of the "
            "predicted class, and then every class on the way to the gold, the gold included."
        ),
        Formula(
            [
                r"\text{CIQ} = -\log_2 \frac{\text{items between}}{\text{all items}}",
                rf"= -\log_2 \frac{{{sum_text(one)}}}{{{total}}}",
                _equals(one.ciq, "bits"),
            ]
        ),
        Formula(
            [
                rf"\text{{A correct answer: }} -\log_2 \frac{{{one.sizes[one.gold]}/2}}{{{total}}}",
                _equals(one.correct, "bits"),
            ]
        ),
        Table(["If predicted as", "Size", "CIQ", "Bits lost"], rows, {(one.predicted, 2)}),
        *([Paragraph(NO_MASS)] if isnan(one.correct) else []),
    ]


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
            "Accuracy charges 1 for any error, MAE the distance between the classes' numbers, and MSE its square. "
            "None of them looks at the class sizes. The bits that CIQ loses depend on nothing else."
        ),
        Table(["If predicted as", *(METRICS[name] for name in charges), "Bits lost"], rows),
    ]


def table_working(result: Result, names: Sequence[str]) -> list[Block]:
    table = result.closeness.table
    return [
        Paragraph(
            "CIQ in bits, for each gold class (rows) and predicted class (columns). Only the predicted class "
            "is halved, so an error and its reverse differ unless the two classes are the same size."
        ),
        Table(["Gold", *names], [[name, *map(decimal, row)] for name, row in zip(names, table, strict=True)]),
        *([Paragraph(NO_MASS)] if np.isnan(table).any() else []),
    ]


def cem_working(result: Result, names: Sequence[str]) -> list[Block]:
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
    steps = [
        r"\text{CEM} = \frac{\sum \text{CIQ}(\text{predicted}, \text{gold})}{\sum \text{CIQ}(\text{gold}, \text{gold})}"
    ]
    if not isnan(result.cem):
        steps.append(rf"\approx \frac{{{decimal(float(work.earned))}}}{{{decimal(float(work.possible))}}}")
    source = "the gold" if result.reference is None else "the reference set"
    return [
        Paragraph(
            f"CEM is the bits earned over the bits that a perfect system earns. Class sizes come from {source}."
        ),
        Formula([*steps, _equals(result.cem)]),
        *_undefined(result, "cem"),
        Paragraph(f"Always answering gold's largest class gets {decimal(result.majority.cem)}."),
        Table(["Gold", "Predicted", "Items", "CIQ each", "Each adds to CEM", "Share of loss"], rows),
    ]


def maps_working(result: Result, sides: Sides) -> list[Block]:
    mapped = [Result(result.confusion), *under_each_map(result.confusion, sides).values()]
    what = "Gold and predictions are" if sides == "both" else "Only the predictions are"
    return [
        Paragraph(f"{what} given new numbers. A score that stays here may still change for another system."),
        Table(
            ["", "As it is", *(f"{name}: {formula}" for name, (formula, _) in MAPS.items())],
            [[label, *(decimal(each[name]) for each in mapped)] for name, label in METRICS.items()],
        ),
    ]


def rival_working(result: Result, metric: str) -> list[Block]:
    meaning, formula = _RIVALS[metric]
    return [
        Paragraph(f"{meaning} Here g is an item's gold, p its prediction and N the number of items."),
        Formula([formula, _equals(result[metric])]),
        *_undefined(result, metric),
    ]


def _undefined(result: Result, metric: str) -> list[Block]:
    reason = result.why_undefined(metric)
    return [Paragraph(f"{METRICS[metric]} is undefined, because {reason}.")] if reason else []
