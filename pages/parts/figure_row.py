"""Figures on a page of ordinary widgets, each with its downloads."""

from functools import partial

from pages.parts.component import mount
from whyscore.labs.figure_row import Drawings, draw_row


def show_figures(key: str, drawings: Drawings, height: int) -> None:
    mount("figures", partial(draw_row, drawings, height), key=key)
