"""The coverage experiment, run live."""

from functools import partial

import streamlit as st

from pages.parts.gallery import show_figures
from pages.parts.memo import remembered
from pages.parts.plain import show_blocks
from whyscore.explain.blocks import Heading, Paragraph, Table
from whyscore.explain.numbers import decimal
from whyscore.figures.experiments import draw_ranking, draw_scatter
from whyscore.intuition import Coverage, Setup, coverage
from whyscore.intuition.mistakes import ORDINAL_ERRORS
from whyscore.ordinal import METRICS
from whyscore.wording import counted, listed


def run_coverage() -> None:
    setup, metric = _controls()
    result = remembered("coverage", setup, lambda report: coverage(setup, progress=report), "Running")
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
    references = first.multiselect("Reference metrics", list(METRICS), usual.references, METRICS.__getitem__)
    metric = second.selectbox("Scatter of", list(METRICS), format_func=METRICS.__getitem__)
    with third.popover("Parameters", width="stretch"):
        setup = Setup(
            test_cases=st.number_input("Test cases", 1, 500, usual.test_cases, 10),
            items=st.number_input("Items in each", 2, 2000, usual.items, 50),
            classes=st.number_input("Classes", 2, 30, usual.classes),
            mean=st.number_input("Gold's mean", 1.0, 30.0, float(usual.mean), 0.5),
            spread=st.slider(
                "Gold's spread", 0.25, 8.0, (float(usual.spread[0]), float(usual.spread[1])), 0.25
            ),
            seeds=st.number_input("Seeds", 1, 20, usual.seeds),
            references=tuple(references) or usual.references,
        )
    if not references:
        st.caption(
            f"No reference is chosen, so this uses {listed([METRICS[name] for name in usual.references])}."
        )
    return setup, metric


def _headline(result: Coverage) -> str:
    order = result.ranking()
    first, cem = (result.overall[name] for name in (order[0], "cem"))
    if decimal(cem.mean()) == "undefined":
        return "Coverage is undefined here: CEM, or UIR, is the same for every pair of systems."
    if order[0] == "cem":
        runner_up = result.overall[order[1]]
        return f"CEM comes first with {decimal(cem.mean())}. {METRICS[order[1]]} has {decimal(runner_up.mean())}."
    return (
        f"CEM does not come first: it is number {order.index('cem') + 1} of {len(order)}, with {decimal(cem.mean())}. "
        f"{METRICS[order[0]]} leads with {decimal(first.mean())}."
    )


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
    ]
