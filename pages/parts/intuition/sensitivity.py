"""Every metric against the rate of one kind of error."""

from functools import partial

import streamlit as st

from pages.parts.figure_row import show_figures
from pages.parts.lab_page import latest
from pages.parts.memo import kept, remembered
from whyscore.core.wording import counted, shortened
from whyscore.figures.experiments import draw_curves
from whyscore.formats.partition import write_partition
from whyscore.intuition import coref_curves, ordinal_curves
from whyscore.intuition.mistakes import COREF_ERRORS, ORDINAL_ERRORS, generated_gold, skewed_sizes
from whyscore.labs.coref.lab import COREF
from whyscore.labs.ordinal.lab import ORDINAL
from whyscore.workers.job import job

_SEEDS = 20


def show_sensitivity(is_coref: bool) -> None:
    errors = COREF_ERRORS if is_coref else ORDINAL_ERRORS
    first, second, *rest = st.columns([2.4, 1, 1, 1, 1])
    kind = first.selectbox(
        "Kind of error" if is_coref else "An error answers",
        list(errors),
        format_func=errors.__getitem__,
        **kept(f"error {is_coref}"),
    )
    generated = second.selectbox("Gold", ["Generated", "From the lab"], **kept("curve gold")) == "Generated"
    if generated:
        size = rest[0].slider("Mentions" if is_coref else "Items", 20, 500, 100, 10, **kept("curve size"))
        skew = rest[1].slider(
            "Skew",
            0.0,
            3.0,
            1.0,
            0.25,
            help="Sizes fall as 1 / rank to this power. At 0 they are equal.",
            **kept("skew"),
        )
    if is_coref:
        gold: list[list[int]] | list[list[str]] = latest(COREF).gold
        about = write_partition(latest(COREF).gold)
        if generated:
            gold = generated_gold(
                size,
                skew,
                rest[2].slider(
                    "Singletons",
                    0,
                    90,
                    20,
                    5,
                    "%d%%",
                    help="Their share of the mentions.",
                    **kept("singletons"),
                )
                / 100,
            )
            about = f"{counted(len(gold), 'entity', 'entities')}, sized {', '.join(str(len(each)) for each in gold)}"
        curves = remembered(job("Simulating", coref_curves, gold, kind, seeds=_SEEDS))
    else:
        sizes = (
            skewed_sizes(size, rest[2].slider("Classes", 2, 11, 5, **kept("curve classes")), skew)
            if generated
            else latest(ORDINAL).sizes
        )
        values = None if generated else latest(ORDINAL).values
        about = f"class sizes {', '.join(map(str, sizes))}"
        curves = remembered(job("Simulating", ordinal_curves, sizes, kind, seeds=_SEEDS, values=values))
    title = f"{'F1' if is_coref else 'Scores'} over {_SEEDS} seeds. Gold: {shortened(about, 90)}"
    show_figures("curves", {title: partial(draw_curves, curves)}, 440 if is_coref else 420)
    if not is_coref:
        st.caption(
            "A correlation is undefined for a constant answer, so it has no majority line, and its curve may stop short."
        )
