"""The coverage experiment, run live."""

from functools import partial

import streamlit as st

from pages.parts.figure_row import show_figures
from pages.parts.memo import kept, remembered
from pages.parts.safe_text import show_blocks
from whyscore.core.blocks import Heading, Paragraph, Table
from whyscore.core.wording import counted, listed
from whyscore.explain.numbers import decimal
from whyscore.figures.experiments import draw_ranking, draw_scatter
from whyscore.intuition import Coverage, Setup, coverage
from whyscore.intuition.mistakes import ORDINAL_ERRORS
from whyscore.ordinal import METRICS
from whyscore.workers.job import job


def run_coverage() -> None:
    setup, metric = _controls()
    result = remembered(job("Running", coverage, setup))
    show_blocks(
        [
            Heading(_headline(result)),
            Paragraph(
                "A reconstruction of Amigó et al. 2020 from secondary accounts, not a reproduction of their table."
            ),
        ]
    )
    figures = {
        f"Mean coverage, and its range over {counted(setup.seeds, 'seed')}": partial(draw_ranking, result),
        f"{METRICS[metric]} against UIR: a dot for each pair of systems, first seed": partial(
            draw_scatter, result, metric
        ),
    }
    show_figures("coverage", figures, 380)
    left, right = st.columns([3, 2])
    with left:
        show_blocks([Heading("Leaving out one kind of error"), _leaving_out(result)])
    with right:
        show_blocks([Heading("The set-up"), *map(Paragraph, _described(setup))])


def _controls() -> tuple[Setup, str]:
    usual = Setup()
    first, second, third = st.columns([3, 1.2, 1], vertical_alignment="bottom")
    references = first.multiselect(
        "Reference metrics", list(METRICS), usual.references, METRICS.__getitem__, **kept("references")
    )
    metric = second.selectbox("Scatter of", list(METRICS), format_func=METRICS.__getitem__, **kept("scatter"))
    left, right = third.popover("Parameters", width="stretch").columns(2)
    setup = Setup(
        test_cases=left.number_input("Test cases", 1, 500, usual.test_cases, 10, **kept("test cases")),
        items=right.number_input("Items in each", 2, 2000, usual.items, 50, **kept("items")),
        classes=left.number_input("Classes", 2, 30, usual.classes, **kept("classes")),
        seeds=right.number_input("Seeds", 1, 20, usual.seeds, **kept("seeds")),
        mean=left.number_input("Gold's mean", 1.0, 30.0, float(usual.mean), 0.5, **kept("mean")),
        spread=right.slider(
            "Gold's spread",
            0.25,
            8.0,
            (float(usual.spread[0]), float(usual.spread[1])),
            0.25,
            **kept("spread"),
        ),
        references=tuple(references) or usual.references,
    )
    if not references:
        st.caption(
            f"No reference is chosen, so this uses {listed([METRICS[name] for name in usual.references])}."
        )
    return setup, metric


def _headline(result: Coverage) -> str:
    means = {name: decimal(result.overall[name].mean()) for name in result.ranking()}
    best = next(iter(means.values()))
    leaders = [METRICS[name] for name, mean in means.items() if mean == best]
    if means["cem"] == "undefined":
        return "Coverage is undefined here: CEM, or UIR, is the same for every pair of systems."
    if means["cem"] != best:
        place = list(means.values()).index(means["cem"]) + 1
        return (
            f"CEM does not come first: it is number {place} of {len(means)}, with {means['cem']}. "
            f"The best is {best}, for {listed(leaders, 3)}."
        )
    if len(leaders) > 1:
        return f"{listed(leaders, 4)} tie for first, with {best}."
    second = list(means)[1]
    return f"CEM comes first with {best}. {METRICS[second]} has {means[second]}."


def _leaving_out(result: Coverage) -> Table:
    order = result.ranking()
    columns = [
        [each[name].mean() for name in order] for each in (result.overall, *result.leaving_out.values())
    ]
    rows = [[METRICS[name], *(decimal(column[row]) for column in columns)] for row, name in enumerate(order)]
    best = {(column.index(max(column)), index) for index, column in enumerate(columns, 1)}
    return Table(["", "all five", *(f"no {kind}" for kind in result.leaving_out)], rows, best)


def _described(setup: Setup) -> list[str]:
    errors = "; ".join(f"{text.lower()} ({kind})" for kind, text in ORDINAL_ERRORS.items())
    return [
        f"{counted(setup.test_cases, 'test case')} of {setup.items} items in {setup.classes} classes. Gold is a rounded "
        f"normal with mean {setup.mean:g} and a spread from {setup.spread[0]:g} to {setup.spread[1]:g}, "
        "kept within the classes.",
        f"Fifty systems err at rates 0.1 to 1.0, answering one of: {errors}.",
        "UIR(s, t) is the share of test cases where s is at least as good as t on every reference metric, less the "
        "share where t is at least as good as s. Coverage is Spearman's ρ, over ordered pairs of systems, between UIR "
        "and a metric's mean gain. An undefined score, such as a correlation with a constant answer, counts as 0.",
        "Coverage is undefined for a metric that scores every system the same.",
    ]
